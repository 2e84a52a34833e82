import type { Reply } from "../../src/sandbox/sandbox.ts";
import { stampAlbum } from "../../src/services/album/album.ts";
import { adopt, announceStrays, strays } from "../../src/services/home/pets.ts";
import { countDeed } from "../../src/services/kernel/deeds.ts";
import type { Game } from "../../src/services/kernel/game.ts";
import { jobs } from "../../src/services/kernel/machine-jobs.ts";
import { NOTES, signGuestbook } from "../../src/services/neighbours/guestbook.ts";
import { makeLateGame } from "../support/late-game.ts";
import { arrange, type Players, type Situation } from "../support/situations.ts";

function growEverything(game: Game): void {
  makeLateGame(game);
  const goods = game.world.items.all.filter(({ kind }) => kind === "artisan").slice(0, 5);
  const readyDay = game.save.day + 2;
  jobs.write(
    game.save,
    goods.map(({ id }) => ({ machine: "barril", batches: 1, product: id, count: 10, readyDay })),
  );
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
    stampAlbum(game, "mail");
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
