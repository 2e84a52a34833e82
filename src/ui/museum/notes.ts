import { md, type Param, phrase } from "../../content/phrase.ts";
import { formatMinute } from "../../services/kernel/clock.ts";
import { describeCondition } from "../../services/kernel/conditions.ts";
import type { Game } from "../../services/kernel/game.ts";
import { hoursToWaitFor } from "../../services/kernel/waiting.ts";
import { daysUntilHelp, isSolved, type Note, notesHeld, secretsCount } from "../../services/museum/notes.ts";
import { action, walking } from "../action.ts";
import { button, homeRow } from "../common/buttons.ts";
import { putFirst } from "../common/lists.ts";
import { pickerScreen } from "../common/picker.ts";
import { statusFooter } from "../common/status.ts";
import { MAX_CHOICES, type Menu, type Screen } from "../screen.ts";

export function notesScreen(game: Game, page: number | undefined): Screen {
  const unsolvedFirst = putFirst(notesHeld(game), (note) => !isSolved(game, note));
  return pickerScreen(game, {
    title: phrase("notes.title", secretsCount(game)),
    prompt: phrase("notes.prompt"),
    empty: phrase("notes.none"),
    suggestions: unsolvedFirst.map((entry) => ({
      entry,
      note: phrase(isSolved(game, entry) ? "notes.solved" : "notes.unsolved"),
    })),
    reopen: action("bilhetes"),
    option: "bilhete",
    page,
    parent: action("museu"),
  });
}

/** A world may have more sites than a menu holds. The right one is always among those offered. */
function sitesMenu({ world }: Game, note: Note): Menu {
  const others = world.sites.all.filter(({ id }) => id !== note.site).slice(0, MAX_CHOICES - 1);
  const choices = world.sites.all
    .filter((site) => site.id === note.site || others.includes(site))
    .map((site) => ({ emoji: site.emoji, label: site, action: walking("procurar", { bilhete: note, local: site }) }));
  return { placeholder: phrase("notes.where"), choices };
}

function hoursMenu(game: Game, note: Note): Menu {
  const choices = hoursToWaitFor(game).map((hora) => ({
    label: formatMinute(hora * 60),
    action: walking("procurar", { bilhete: note, local: note.site, hora }),
  }));
  return { placeholder: phrase("notes.when"), choices };
}

function answerLines(game: Game, note: Note): Param[] {
  const help = daysUntilHelp(game, note);
  const site = game.world.sites.require(note.site);
  const hours = describeCondition(game, { hours: note.hours });
  return [
    md`📍 ${help.place === 0 ? site : phrase("notes.helpIn", { days: help.place })}`,
    md`🕰️ ${help.hour === 0 ? hours : phrase("notes.helpIn", { days: help.hour })}`,
  ];
}

export function noteScreen(game: Game, note: Note): Screen {
  const lines = [...game.events, md`*${note.riddle}*`, ...answerLines(game, note)];
  const lastRow = homeRow(game, action("bilhetes"));
  const title = md`📜 ${note}`;
  if (isSolved(game, note)) {
    const secret = game.world.items.require(note.secret);
    return { title, lines: [...lines, md`✅ **${secret}**`, secret.description], rows: [lastRow] };
  }
  const searchNow = walking("procurar", { bilhete: note, local: note.site });
  const ways =
    daysUntilHelp(game, note).place > 0
      ? [sitesMenu(game, note)]
      : [[button("🔎", phrase("notes.searchNow"), searchNow, "primary")], hoursMenu(game, note)];
  return { title, lines: [...lines, ...statusFooter(game)], rows: [...ways, lastRow] };
}
