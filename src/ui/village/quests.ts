import { joined, md, type Param, type Phrase, phrase } from "../../content/phrase.ts";
import type { Item, Quest } from "../../content/world.ts";
import { describeUnmet } from "../../services/kernel/conditions.ts";
import type { Game } from "../../services/kernel/game.ts";
import { stack } from "../../services/kernel/inventory.ts";
import { hasFinishedQuest } from "../../services/kernel/journal.ts";
import { basketsOfThisRound } from "../../services/valley/basket-years.ts";
import { type BoardRequest, boardRequests, canDeliver } from "../../services/valley/board.ts";
import { canFill, openBundles } from "../../services/valley/bundles.ts";
import {
  canHandIn,
  giverOf,
  isStoryOver,
  itemNeed,
  openQuests,
  questNeeds,
  questStatus,
  questsThatAre,
  upcomingQuests,
} from "../../services/valley/quests.ts";
import { whereIs } from "../../services/valley/routines.ts";
import { type Action, action, walking } from "../action.ts";
import { button, homeRow, MAX_BUTTONS_A_SCREEN } from "../common/buttons.ts";
import { choiceOf } from "../common/picker.ts";
import { bar, dotted, statusFooter } from "../common/status.ts";
import { surpriseOffers } from "../common/surprises.ts";
import type { Suggestion } from "../options.ts";
import { type Button, compact, MAX_BUTTONS, MAX_CHOICES, type Optional, type Screen } from "../screen.ts";
import { errandButtons } from "./errands.ts";
import { lookUps, needLine, rewardLine } from "./needs.ts";
import { portraitOf } from "./pictures.ts";

export const QUESTS = button("📜", phrase("quests.shortcut"), action("missoes"));
export const BUNDLES = button("🧺", phrase("bundles.shortcut"), action("cestos"));

const QUEST_BUTTONS = 2;
const QUEST_ERRANDS = 3;

function fetchForQuests(item: Item, ate: number): Action {
  return walking("missao-buscar", { item, ate });
}

export function questButton(quest: Quest, style?: Button["style"]): Button {
  return button(quest.emoji, quest, action("missoes", { missao: quest }), style);
}

export function handInButton(quest: Quest): Button {
  return button("✅", phrase("quests.handIn"), walking("missao-entregar", { missao: quest }), "success");
}

function endingButton(quest: Quest): Button {
  return button("🖼️", phrase("story.look"), action("missao-cena", { missao: quest }));
}

function standing(game: Game, quest: Quest): Param {
  const status = questStatus(game, quest);
  if (status.state === "away") return phrase("quests.away", { days: status.backIn });
  if (status.state !== "open") return phrase("quests.finished");
  return status.daysLeft ? phrase("quests.daysLeft", { days: status.daysLeft }) : phrase("quests.noHurry");
}

function underWay(game: Game): Quest[] {
  return [...openQuests(game), ...questsThatAre(game, "away")];
}

/** The story so far, the latest first. What is still to come is kept secret. */
export function questSuggestions(game: Game): Suggestion[] {
  return [...underWay(game), ...questsThatAre(game, "finished").reverse()].map((entry) => ({
    entry,
    note: dotted(giverOf(game, entry).name, standing(game, entry)),
  }));
}

export function questScreen(game: Game, quest: Quest): Screen {
  const { state } = questStatus(game, quest);
  const villager = giverOf(game, quest);
  const needs = state === "finished" ? [] : questNeeds(game, quest);
  const told = [phrase("event.said", { villager, line: quest.opening }), ""];
  const rest =
    state === "finished"
      ? [quest.ending]
      : [...needs.map((need) => needLine(game, need)), rewardLine(game, quest.reward)];
  return {
    title: quest,
    picture: portraitOf(villager, state === "finished" ? "happy" : "calm"),
    lines: [...told, ...rest, md`-# ${dotted(whereIs(game, villager), standing(game, quest))}`],
    rows: [
      state === "open" && compact(errandButtons(game, needs, fetchForQuests)).slice(0, QUEST_ERRANDS),
      state === "open" && { placeholder: phrase("quests.lookUp"), choices: lookUps(needs) },
      [canHandIn(game, quest) && handInButton(quest), state === "finished" && endingButton(quest)],
      homeRow(game, QUESTS.action),
    ],
  };
}

/** When the story goes on, for a player with no quest in hand. */
export function nextChapterLine(game: Game): Optional<Phrase> {
  if (isStoryOver(game)) return phrase("quests.storyOver");
  const [next] = upcomingQuests(game);
  if (!next || underWay(game).length > 0) return false;
  const { day = 0, ...others } = next.when;
  const needs = describeUnmet(game, others);
  if (needs.length > 0) return phrase("quests.waitsFor", { needs });
  return phrase("quests.nextIn", { days: Math.max(1, day - game.save.day) });
}

function storyLines(game: Game): Optional<Param>[] {
  const lines = underWay(game).flatMap((quest) => [
    md`**${quest}** · ${giverOf(game, quest).name} · ${standing(game, quest)}`,
    ...questNeeds(game, quest).map((need) => needLine(game, need)),
  ]);
  return [...lines, nextChapterLine(game)];
}

function requestLine(game: Game, { item, count, gold, villager, filled }: BoardRequest): Param {
  if (filled) return md`☑️ ~~${stack(game, item.id, count)}~~`;
  return dotted(needLine(game, itemNeed(game, item.id, count)), md`🪙 ${gold}`, villager?.name);
}

function deliverButton(game: Game, { item, count }: BoardRequest): Button {
  const label = phrase("quests.deliver", { goods: stack(game, item.id, count) });
  return button("📌", label, walking("mural-entregar", { item, dia: game.save.day }), "success");
}

function bundleLines(game: Game): Optional<Param>[] {
  const open = openBundles(game);
  const baskets = basketsOfThisRound(game);
  const done = baskets.filter(({ id }) => hasFinishedQuest(game, id)).length;
  const all = baskets.length;
  const ready = open.filter((bundle) => canFill(game, bundle));
  return [
    all > 0 && open.length + done > 0 && md`${bar(done / all, Math.min(all, 10))} ${done}/${all}`,
    ready.length > 0 && phrase("bundles.ready", { bundles: joined(", ", ready) }),
  ];
}

/** The story, the notice board and the bundles at a glance. */
export function questsScreen(game: Game): Screen {
  const requests = boardRequests(game);
  const bundles = compact(bundleLines(game));
  const story = compact(storyLines(game));
  const needs = [
    ...openQuests(game).flatMap((quest) => questNeeds(game, quest)),
    ...requests.filter(({ filled }) => !filled).map(({ item, count }) => itemNeed(game, item.id, count)),
  ];
  const offers = game.events.length > 0 ? surpriseOffers(game).slice(0, 1) : [];
  const onButtons = openQuests(game).slice(0, QUEST_BUTTONS);
  const inMenu = questSuggestions(game).filter(({ entry }) => !onButtons.some(({ id }) => id === entry.id));
  const chapters = compact([
    ...onButtons.map((quest) => questButton(quest, canHandIn(game, quest) ? "success" : "primary")),
    bundles.length > 0 && BUNDLES,
  ]);
  const tasks = compact([
    ...requests.filter((request) => canDeliver(game, request)).map((request) => deliverButton(game, request)),
    ...offers.map((offer) => offer.button),
    ...errandButtons(game, needs, fetchForQuests),
  ]);
  const lastRow = compact(homeRow(game));
  return {
    title: phrase("quests.title"),
    lines: [
      ...game.events,
      ...offers.map((offer) => offer.line),
      game.events.length > 0 && "",
      ...(story.length + requests.length + bundles.length > 0 ? story : [phrase("quests.none")]),
      ...(requests.length > 0 ? ["", md`**${phrase("quests.board")}**`] : []),
      ...requests.map((request) => requestLine(game, request)),
      ...(bundles.length > 0 && game.events.length === 0 ? ["", md`**${phrase("bundles.title")}**`, ...bundles] : []),
      ...statusFooter(game),
    ],
    rows: [
      chapters,
      tasks.slice(0, Math.min(MAX_BUTTONS, MAX_BUTTONS_A_SCREEN - chapters.length - lastRow.length)),
      {
        placeholder: phrase("quests.prompt"),
        choices: [
          ...lookUps(needs),
          ...inMenu.map((each) => choiceOf(each, action("missoes", { missao: each.entry }))),
        ].slice(0, MAX_CHOICES),
      },
      lastRow,
    ],
  };
}
