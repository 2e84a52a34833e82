// What the buttons of a cave do, besides mining and fighting.
import { standings } from "../src/play/queries/boards.ts";
import { DEPTH_BOARD } from "../src/services/cave/depth-record.ts";
import { chooseInEncounter, requireEncounter } from "../src/services/cave/encounters.ts";
import { geodesHeld, isAtSmithyWithGeodes, openGeodes } from "../src/services/cave/geodes.ts";
import { digVein, keepVein, requireVein, waitingVein } from "../src/services/cave/veins.ts";
import { isInServer } from "../src/services/together/company.ts";
import { depthRecordScreen } from "../src/ui/cave/depth-record.ts";
import { GEODES, geodePicker, openedScreen } from "../src/ui/cave/geodes.ts";
import { backToWorkScreen, encounterScreen, veinScreen } from "../src/ui/cave/surprises.ts";
import { defineAction } from "../src/ui/command.ts";
import { hiddenNumber, inWorld, required } from "../src/ui/options.ts";

export const lookAtVein = defineAction({
  name: "veio",
  play: (game) => veinScreen(game, requireVein(game)),
});

export const digOn = defineAction({
  name: "veio-cavar",
  options: { passo: hiddenNumber },
  play(game, { passo }) {
    digVein(game, passo);
    const vein = waitingVein(game);
    return vein ? veinScreen(game, vein) : backToWorkScreen(game, { wasDigging: true });
  },
});

export const keepPile = defineAction({
  name: "veio-guardar",
  options: { passo: hiddenNumber },
  play(game, { passo }) {
    keepVein(game, passo);
    return backToWorkScreen(game);
  },
});

export const lookAtEncounter = defineAction({
  name: "encontro",
  play: (game) => encounterScreen(game, requireEncounter(game).encounter),
});

export const choose = defineAction({
  name: "encontro-escolher",
  options: { passo: hiddenNumber, escolha: required(hiddenNumber) },
  play(game, { passo, escolha }) {
    chooseInEncounter(game, passo, escolha);
    return backToWorkScreen(game);
  },
});

export const geodes = defineAction({
  name: "geodos",
  options: { item: inWorld("items"), vezes: hiddenNumber, pagina: hiddenNumber },
  shortcut: {
    ...GEODES,
    order: 45,
    shown: (game) => geodesHeld(game).length > 0,
    promoted: isAtSmithyWithGeodes,
  },
  play(game, { item, vezes, pagina }) {
    if (!item) return geodePicker(game, pagina);
    openGeodes(game, item, vezes ?? 1);
    return openedScreen(game, item);
  },
});

export const depthRecord = defineAction({
  name: "profundidade",
  async run({ bot: { play }, player }) {
    const session = await play.peek(player);
    return depthRecordScreen(session, isInServer(session) ? await standings(play, player, DEPTH_BOARD) : undefined);
  },
});
