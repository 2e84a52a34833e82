// The angler's notebook: rumours, personal bests, habits learned, and the server's records.

import { md, type Param, phrase } from "../../content/phrase.ts";
import type { Item } from "../../content/world.ts";
import type { Standings } from "../../play/queries/boards.ts";
import { habitsOf, hasLearned } from "../../services/fishing/habits.ts";
import { isLanded, isRumoured, type Legend, legendOf, legendsOf } from "../../services/fishing/legends.ts";
import { bestWeight, describeWeight, fishCaught } from "../../services/fishing/weights.ts";
import type { Game } from "../../services/kernel/game.ts";
import { action } from "../action.ts";
import { FISH, homeRow, NOTEBOOK } from "../common/buttons.ts";
import { pickerScreen } from "../common/picker.ts";
import { standingsLines } from "../common/standings.ts";
import { goAfterButton } from "../finds/go-after.ts";
import type { Suggestion } from "../options.ts";
import type { Optional, Screen } from "../screen.ts";

const RECORDS_SHOWN = 3;

/** Rumours to follow, then the fish caught, the heaviest first. */
export function notebookEntries(game: Game, allCaught = fishCaught(game)): Suggestion[] {
  const rumoured = legendsOf(game.world)
    .filter((legend) => isRumoured(game, legend))
    .map(({ fish }) => fish);
  const caught = allCaught
    .filter((fish) => !rumoured.includes(fish))
    .map((fish) => ({ fish, grams: bestWeight(game, fish) ?? 0 }))
    .sort((a, b) => b.grams - a.grams);
  return [
    ...rumoured.map((entry) => ({ entry, note: phrase("fishing.rumoured") })),
    ...caught.map(({ fish, grams }) => ({ entry: fish, note: grams > 0 ? describeWeight(grams) : undefined })),
  ];
}

export function notebookScreen(game: Game, page: number | undefined): Screen {
  const legends = legendsOf(game.world);
  const caught = fishCaught(game);
  const progress = phrase("fishing.progress", {
    caught: caught.length,
    all: game.world.items.all.filter(({ kind }) => kind === "fish").length,
    landed: legends.filter((legend) => isLanded(game, legend)).length,
    legends: legends.length,
  });
  return pickerScreen(game, {
    title: phrase("fishing.notebook"),
    prompt: phrase("fishing.prompt"),
    empty: phrase("fishing.emptyNotebook"),
    intro: [progress],
    suggestions: notebookEntries(game, caught),
    reopen: action("peixes"),
    option: "peixe",
    page,
    buttons: [FISH],
  });
}

function habitLines(game: Game, fish: Item): Param[] {
  return habitsOf(fish).map(({ sign, answer }) =>
    hasLearned(game, fish, sign)
      ? md`${phrase(`fishing.sign.${sign}`)} → **${phrase(`fishing.move.${answer}`)}**`
      : md`???`,
  );
}

function rumourLine(game: Game, legend: Legend): Optional<Param> {
  if (isLanded(game, legend)) return undefined;
  return isRumoured(game, legend) ? md`> ${legend.rumour}` : phrase("fishing.noRumourYet");
}

/** `records` is left out where the player has no server. */
export function fishPage(game: Game, fish: Item, records: Standings | undefined): Screen {
  const legend = legendOf(game, fish);
  const best = bestWeight(game, fish);
  const habits = habitLines(game, fish);
  return {
    title: fish,
    lines: [
      legend && rumourLine(game, legend),
      best === undefined ? phrase("fishing.noBest") : phrase("fishing.best", { weight: describeWeight(best) }),
    ],
    fields: [
      habits.length > 0 && { name: phrase("fishing.habits"), lines: habits },
      records && {
        name: phrase("fishing.serverRecords"),
        lines: standingsLines({ ...records, top: records.top.slice(0, RECORDS_SHOWN) }, describeWeight),
      },
    ],
    rows: [[goAfterButton(game, fish)], homeRow(game, NOTEBOOK.action)],
  };
}
