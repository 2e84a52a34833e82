import { fetchUpTo } from "../src/services/finds/errands.ts";
import { requireCurrent } from "../src/services/kernel/refusal.ts";
import { deliver, knowsOfQuests, readBoard } from "../src/services/valley/board.ts";
import { fillBundle, requireKnownBundle } from "../src/services/valley/bundles.ts";
import { handIn, requireFinished, requireRevealed } from "../src/services/valley/quests.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { resultScreen } from "../src/ui/common/result.ts";
import { hiddenNumber, inWorld, quantity, required } from "../src/ui/options.ts";
import { bundleScreen, bundlesScreen } from "../src/ui/village/bundles.ts";
import { endingScreen, handedInScreen } from "../src/ui/village/endings.ts";
import { BUNDLES, QUESTS, questScreen, questSuggestions, questsScreen } from "../src/ui/village/quests.ts";

const quest = inWorld("quests", questSuggestions);
const good = inWorld("items");
const bundle = inWorld("bundles");

export default defineCommand({
  name: "missoes",
  options: { missao: quest },
  shortcut: {
    ...QUESTS,
    order: 15,
    shown: knowsOfQuests,
  },
  back: QUESTS,
  play(game, { missao }) {
    if (missao) {
      requireRevealed(game, missao);
      return questScreen(game, missao);
    }
    readBoard(game);
    return questsScreen(game);
  },
});

export const handInQuest = defineAction({
  name: "missao-entregar",
  options: { missao: required(quest) },
  back: QUESTS,
  play(game, { missao }) {
    handIn(game, missao);
    return handedInScreen(game, missao);
  },
});

export const showEnding = defineAction({
  name: "missao-cena",
  options: { missao: required(quest) },
  back: QUESTS,
  play(game, { missao }) {
    requireFinished(game, missao);
    return endingScreen(game, missao);
  },
});

export const runErrand = defineAction({
  name: "missao-buscar",
  options: { item: required(good), ate: required(quantity) },
  back: QUESTS,
  whenStale: questsScreen,
  play(game, { item, ate }) {
    readBoard(game);
    fetchUpTo(game, item, ate);
    return questsScreen(game);
  },
});

export const deliverRequest = defineAction({
  name: "mural-entregar",
  options: { item: required(good), dia: hiddenNumber },
  back: QUESTS,
  whenStale: questsScreen,
  play(game, { item, dia }) {
    requireCurrent(dia, game.save.day);
    deliver(game, item);
    return questsScreen(game);
  },
});

export const showBundles = defineAction({
  name: "cestos",
  options: { cesto: bundle, pagina: hiddenNumber },
  back: QUESTS,
  play(game, { cesto, pagina }) {
    if (!cesto) return bundlesScreen(game, pagina);
    requireKnownBundle(game, cesto);
    return bundleScreen(game, cesto);
  },
});

export const fill = defineAction({
  name: "cesto-encher",
  options: { cesto: required(bundle) },
  back: BUNDLES,
  play(game, { cesto }) {
    fillBundle(game, cesto);
    return resultScreen(game, [BUNDLES, QUESTS]);
  },
});
