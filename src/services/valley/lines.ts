// Which of their lines a villager says next: news, then whatever is unheard, then what was heard longest ago.
import { z } from "zod";
import { perWorld, type Villager } from "../../content/world.ts";
import { isAboutProgress, meets } from "../kernel/conditions.ts";
import type { Game } from "../kernel/game.ts";
import { definePart, entryIn } from "../kernel/parts.ts";
import { derivedDice, hashOf, pick } from "../kernel/random.ts";

export type Line = Villager["lines"][number];

/** A line is stored as a mark made from its words, so that a pack may add, remove and reorder lines. */
const MARK_LENGTH = 5;
const MARK = new RegExp(`.{${MARK_LENGTH}}`, "g");

/** By villager, marks end to end: those `heard`, the oldest first, and the `news` yet to tell, the latest first. */
const memory = definePart(
  "lines",
  z.record(z.string(), z.object({ heard: z.string(), news: z.string() })),
  {},
  "ignore",
);

function markOf({ text }: Line): string {
  return (hashOf(text.pt) % 36 ** MARK_LENGTH).toString(36).padStart(MARK_LENGTH, "0");
}

interface MarkedLines {
  readonly lines: readonly (readonly [mark: string, line: Line])[];
  readonly marks: ReadonlySet<string>;
}

const markedIn = perWorld(() => new Map<string, MarkedLines>());

function markedLinesOf({ world }: Game, villager: Villager): MarkedLines {
  let marked = markedIn(world).get(villager.id);
  if (!marked) {
    const lines = villager.lines.map((line) => [markOf(line), line] as const);
    marked = { lines, marks: new Set(lines.map(([mark]) => mark)) };
    markedIn(world).set(villager.id, marked);
  }
  return marked;
}

interface Repertoire {
  /** The lines that apply now, by mark. */
  readonly fitting: ReadonlyMap<string, Line>;
  readonly heard: readonly string[];
  readonly unheard: readonly string[];
  readonly news: readonly string[];
}

function repertoireOf(game: Game, villager: Villager): Repertoire {
  const { lines, marks } = markedLinesOf(game, villager);
  const stored = entryIn(memory.read(game.save), villager.id);
  const heard = new Set(stored?.heard.match(MARK)?.filter((mark) => marks.has(mark)));
  const olderNews = new Set(stored?.news.match(MARK));

  const fitting = new Map(lines.filter(([, line]) => meets(game, line.when)));
  const unheard = [...fitting].filter(([mark]) => !heard.has(mark));
  const untold = new Set(unheard.filter(([, line]) => isAboutProgress(line.when)).map(([mark]) => mark));
  const sinceLastChat = [...untold].filter((mark) => !olderNews.has(mark));
  return {
    fitting,
    heard: [...heard],
    unheard: unheard.map(([mark]) => mark),
    news: [...sinceLastChat, ...[...olderNews].filter((mark) => untold.has(mark))],
  };
}

export function hasNews(game: Game, villager: Villager): boolean {
  return repertoireOf(game, villager).news.length > 0;
}

/** The next line, which now counts as heard. There is none if no line applies. */
export function takeLine(game: Game, villager: Villager): Line | undefined {
  const { save } = game;
  const { fitting, heard, unheard, news } = repertoireOf(game, villager);
  const dice = derivedDice(save.seed, villager.id, heard.length);
  const mark = news[0] ?? pick(dice, unheard) ?? heard.find((old) => fitting.has(old));
  if (!mark) return undefined;
  const remembered = { heard: [...heard.filter((old) => old !== mark), mark].join(""), news: news.slice(1).join("") };
  memory.write(save, { ...memory.read(save), [villager.id]: remembered });
  return fitting.get(mark);
}
