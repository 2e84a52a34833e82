import type { Game } from "../../src/services/kernel/game.ts";
import { receive } from "../../src/services/kernel/inventory.ts";
import { piecesOf } from "../../src/services/museum/collection.ts";
import { mound } from "../../src/services/museum/digging.ts";
import { donate } from "../../src/services/museum/donations.ts";
import { keepNote, notesOf } from "../../src/services/museum/notes.ts";
import { arrange, type Situation } from "../support/situations.ts";

function startCollecting(game: Game): void {
  const pieces = piecesOf(game);
  for (const { id } of pieces.filter((_, index) => index % 3 === 1)) receive(game, id, 1);
  donate(game);
  for (const { id } of pieces.slice(0, 12)) receive(game, id, 1);
  for (const note of notesOf(game).slice(0, 3)) keepNote(game, note);
  mound.begin(game, { region: "fazenda" });
}

export default [
  {
    name: "a mound, three notes and pieces to give",
    commands: ["status", "museu"],
    within: /^(museu|cavar|bilhetes|procurar)/,
    async prepare({ play, user }) {
      await arrange(play, user, startCollecting);
      return [];
    },
  },
] satisfies Situation[];
