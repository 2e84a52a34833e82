import { md, type Param, phrase } from "../../content/phrase.ts";
import type { Item } from "../../content/world.ts";
import { findsOfTheHour, laterFinds, spotsWithHours } from "../../services/finds/hours.ts";
import { formatMinute } from "../../services/kernel/clock.ts";
import type { Game } from "../../services/kernel/game.ts";
import { hoursToWaitFor } from "../../services/kernel/waiting.ts";
import { action } from "../action.ts";
import { homeRow } from "../common/buttons.ts";
import { firstFew } from "../common/lists.ts";
import { resultScreen } from "../common/result.ts";
import { statusFooter } from "../common/status.ts";
import { goAfterButton } from "../finds/go-after.ts";
import type { Button, Optional, Screen } from "../screen.ts";

const MOST_HOURS_LISTED = 4;
const MOST_FINDS_OFFERED = 3;

export function waitPicker(game: Game): Screen {
  const later = laterFinds(game, spotsWithHours(game));
  const hours = hoursToWaitFor(game);
  const choices = hours.map((hour) => {
    const items = later.filter((find) => find.hour === hour).map(({ item }) => item);
    const note = items.length > 0 && firstFew(items);
    return { label: formatMinute(hour * 60), note, action: action("esperar", { hora: hour }) };
  });
  const listed = choices.flatMap(({ label, note }): Param[] => (note ? [md`**${label}** · ${note}`] : []));
  return {
    title: phrase("waiting.title"),
    lines: [
      phrase(hours.length > 0 ? "waiting.intro" : "waiting.tooLate"),
      ...listed.slice(0, MOST_HOURS_LISTED),
      ...statusFooter(game),
    ],
    rows: [{ placeholder: phrase("waiting.prompt"), choices }, homeRow(game)],
  };
}

function namedFetchButton(game: Game, item: Item): Optional<Button> {
  const fetch = goAfterButton(game, item);
  return fetch && { ...fetch, label: item.name };
}

/** `wanted` is what the player waited for, if a button said. */
export function waitedScreen(game: Game, wanted: Item | undefined): Screen {
  const items = wanted ? [wanted] : findsOfTheHour(game).slice(0, MOST_FINDS_OFFERED);
  const nextSteps = items.map((item) => namedFetchButton(game, item));
  return resultScreen(game, nextSteps);
}
