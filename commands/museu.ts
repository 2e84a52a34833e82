import { phrase } from "../src/content/phrase.ts";
import { WINGS } from "../src/content/schema/museum.ts";
import { FIRST_HOUR_TO_WAIT_FOR, LAST_HOUR_TO_WAIT_FOR } from "../src/services/kernel/clock.ts";
import { dig } from "../src/services/museum/digging.ts";
import { donate } from "../src/services/museum/donations.ts";
import { isSolved, knowsOfMuseum, requireNote, search } from "../src/services/museum/notes.ts";
import { action } from "../src/ui/action.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { unearthedScreen } from "../src/ui/museum/finds.ts";
import { museumScreen, wingScreen } from "../src/ui/museum/museum.ts";
import { noteScreen, notesScreen } from "../src/ui/museum/notes.ts";
import { hidden, hiddenNumber, integer, inWorld, keyword, required } from "../src/ui/options.ts";

const note = inWorld("notes");

export default defineCommand({
  name: "museu",
  options: { ala: hidden(keyword(WINGS, (wing) => `museum.wing.${wing}`)), pagina: hiddenNumber },
  shortcut: {
    emoji: "🏛️",
    label: phrase("museum.shortcut"),
    action: action("museu"),
    order: 58,
    shown: knowsOfMuseum,
  },
  play: (game, { ala, pagina }) => (ala ? wingScreen(game, ala.id, pagina) : museumScreen(game)),
});

export const donating = defineAction({
  name: "museu-doar",
  play: (game) => museumScreen(game, donate(game)),
});

export const digging = defineAction({
  name: "cavar",
  options: { passo: hiddenNumber },
  play(game, { passo }) {
    const buried = dig(game, passo);
    return "note" in buried ? noteScreen(game, buried.note) : unearthedScreen(game, buried.item);
  },
});

export const reading = defineAction({
  name: "bilhetes",
  options: { bilhete: note, pagina: hiddenNumber },
  play(game, { bilhete, pagina }) {
    if (!bilhete) return notesScreen(game, pagina);
    requireNote(game, bilhete);
    return noteScreen(game, bilhete);
  },
});

export const searching = defineAction({
  name: "procurar",
  options: {
    bilhete: required(note),
    local: required(inWorld("sites")),
    hora: integer(FIRST_HOUR_TO_WAIT_FOR, LAST_HOUR_TO_WAIT_FOR),
  },
  play(game, { bilhete, local, hora }) {
    search(game, bilhete, local, hora);
    if (!isSolved(game, bilhete)) return noteScreen(game, bilhete);
    return unearthedScreen(game, game.world.items.require(bilhete.secret));
  },
});
