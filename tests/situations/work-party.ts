import { ButtonStyle } from "discord.js";
import type { Reply } from "../../src/sandbox/sandbox.ts";
import { receive } from "../../src/services/kernel/inventory.ts";
import { thisWeek } from "../../src/services/kernel/real-dates.ts";
import { setScore } from "../../src/services/together/scores.ts";
import { partyBoard } from "../../src/services/work-party/share.ts";
import { arrange, type Players, press, type Situation } from "../support/situations.ts";
import { arrangeParty } from "../support/work-party.ts";

/** The longest that it gets: last week's perk and reward, large numbers, and a load of four kinds. */
async function afterAFinishedWeek({ play, user }: Players, isNearlyDone: boolean): Promise<[]> {
  const guildId = user.guildId ?? "";
  const week = thisWeek({ now: play.now() }).index;
  await arrangeParty(play, guildId, { week: week - 1, project: 13, finishedAt: play.now(), helpers: 3000 });
  const piles = isNearlyDone
    ? { farming: 42_000, gathering: 42_000, fishing: 42_000, anything: 83_990 }
    : { farming: 31_000, gathering: 41_995, fishing: 12_500, anything: 60_000 };
  await arrangeParty(play, guildId, { week, helpers: 2750, ...piles });
  await arrange(play, user, (game) => {
    setScore(game, partyBoard(week - 1), 30);
    for (const id of ["jabuticaba", "capim-santo", "madeira-de-lei", "peixe-agulha", "manjuba"]) receive(game, id, 8);
  });
  return [];
}

async function seeFriendsCall({ play, friend }: Players): Promise<Reply[]> {
  await arrange(play, friend, (game) => receive(game, "sardinha", 9));
  const party = await friend.command("meta", { item: "sardinha", quantidade: 5 });
  return [await press(friend, party, ButtonStyle.Secondary)];
}

const large = [false, true].map((isNearlyDone) => ({
  name: `a large work party, ${isNearlyDone ? "one gift from its end" : "half done"}`,
  commands: ["meta"],
  within: /^meta/,
  prepare: (players: Players) => afterAFinishedWeek(players, isNearlyDone),
}));

export default [
  ...large,
  { name: "a work party that another player showed", commands: [], within: /^meta-ver/, prepare: seeFriendsCall },
] satisfies Situation[];
