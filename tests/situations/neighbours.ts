import type { Reply } from "../../src/sandbox/sandbox.ts";
import { adopt, announceStrays, strays } from "../../src/services/home/pets.ts";
import { countDeed } from "../../src/services/kernel/deeds.ts";
import type { Game } from "../../src/services/kernel/game.ts";
import { NOTES, signGuestbook } from "../../src/services/neighbours/guestbook.ts";
import { arrange, type Players, type Situation } from "../support/situations.ts";

function growEverything(game: Game): void {
  const sown = { plantedDay: 1, harvestDay: 12, wateredDay: 0, waterings: 0, fertiliser: 0 };
  game.save.day = 8;
  game.save.plantings = new Map(game.world.crops.all.slice(0, 12).map(({ id }, plot) => [plot, { ...sown, crop: id }]));
  announceStrays(game);
  for (const stray of strays(game).slice(0, 1)) adopt(game, stray);
}

async function callOnFriend({ play, user, friend }: Players): Promise<Reply[]> {
  await arrange(play, friend, growEverything);
  return [await user.command("visitar", { jogador: friend.id })];
}

async function fillGuestbook({ play, user, friend }: Players): Promise<Reply[]> {
  await arrange(play, user, (game) => {
    growEverything(game);
    countDeed(game, "favoursReceived", 12);
    for (const [index, note] of NOTES.entries()) signGuestbook(game, String(index + 1), note);
    signGuestbook(game, friend.id, "saci");
  });
  return [];
}

export default [
  { name: "a neighbour's farm", showsNames: true, commands: [], within: /^(visita|perfil)/, prepare: callOnFriend },
  {
    name: "a full guestbook",
    showsNames: true,
    commands: ["perfil"],
    within: /^(perfil|titulos|recados)/,
    prepare: fillGuestbook,
  },
] satisfies Situation[];
