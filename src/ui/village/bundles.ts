import { md, type Param, phrase } from "../../content/phrase.ts";
import type { Bundle } from "../../content/world.ts";
import type { Game } from "../../services/kernel/game.ts";
import { stack, stacks } from "../../services/kernel/inventory.ts";
import { hasFinishedQuest } from "../../services/kernel/journal.ts";
import { basketYearOf } from "../../services/valley/basket-years.ts";
import {
  bundleNeeds,
  canFill,
  finishedBundles,
  itemsOffered,
  lotsAtHand,
  openBundles,
  slotsLeft,
  slotsOf,
} from "../../services/valley/bundles.ts";
import { walking } from "../action.ts";
import { button, homeRow } from "../common/buttons.ts";
import { pickerScreen } from "../common/picker.ts";
import type { Optional, Screen } from "../screen.ts";
import { lookUps, needLine, rewardLine } from "./needs.ts";
import { BUNDLES, QUESTS } from "./quests.ts";

function progress(game: Game, bundle: Bundle): Param {
  if (hasFinishedQuest(game, bundle.id)) return phrase("bundles.complete");
  const slots = slotsOf(game, bundle);
  const key = canFill(game, bundle) ? "bundles.progressReady" : "bundles.progress";
  return phrase(key, { filled: slots - slotsLeft(game, bundle), slots });
}

export function bundlesScreen(game: Game, page?: number): Screen {
  const year = basketYearOf(game);
  const finished = finishedBundles(game).sort((a, b) => b.year - a.year);
  return pickerScreen(game, {
    title: year ?? phrase("bundles.title"),
    prompt: phrase("bundles.prompt"),
    empty: phrase("quests.none"),
    intro: [md`-# ${phrase("bundles.intro")}`, ""],
    suggestions: [...openBundles(game), ...finished].map((entry) => ({ entry, note: progress(game, entry) })),
    reopen: BUNDLES.action,
    option: "cesto",
    page,
    parent: QUESTS.action,
  });
}

function wantedLines(game: Game, bundle: Bundle): Optional<Param>[] {
  const atHand = stacks(game, lotsAtHand(game, bundle));
  return [
    md`**${phrase("bundles.wants", { left: slotsLeft(game, bundle) })}**`,
    ...itemsOffered(game, bundle).map((id) => md`☑️ ~~${stack(game, id, bundle.items[id] ?? 0)}~~`),
    ...bundleNeeds(game, bundle).map((need) => needLine(game, need)),
    rewardLine(game, bundle.reward),
    atHand.length > 0 && md`-# ${phrase("bundles.willTake", { goods: atHand })}`,
  ];
}

export function bundleScreen(game: Game, bundle: Bundle): Screen {
  const isDone = hasFinishedQuest(game, bundle.id);
  const fill = button("🧺", phrase("bundles.fill"), walking("cesto-encher", { cesto: bundle }), "success");
  return {
    title: bundle,
    lines: [md`*${bundle.description}*`, "", ...(isDone ? [bundle.ending] : wantedLines(game, bundle))],
    rows: [
      !isDone && { placeholder: phrase("quests.lookUp"), choices: lookUps(bundleNeeds(game, bundle)) },
      [!isDone && canFill(game, bundle) && fill],
      homeRow(game, BUNDLES.action),
    ],
  };
}
