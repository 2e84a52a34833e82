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

const marksIn = perWorld(() => new Map<string, readonly string[]>());

/** In the order of the villager's lines. */
function marksOf({ world }: Game, villager: Villager): readonly string[] {
  const marks = marksIn(world).get(villager.id) ?? villager.lines.map(markOf);
  marksIn(world).set(villager.id, marks);
  return marks;
}

interface Repertoire {
  /** The lines that apply now, by mark. */
  readonly fitting: ReadonlyMap<string, Line>;
  readonly heard: readonly string[];
  readonly unheard: readonly string[];
  readonly news: readonly string[];
}

function repertoireOf(game: Game, villager: Villager): Repertoire {
  const marks = marksOf(game, villager);
  const stored = entryIn(memory.read(game.save), villager.id);
  const heard = (stored?.heard.match(MARK) ?? []).filter((mark) => marks.includes(mark));
  const olderNews: string[] = stored?.news.match(MARK) ?? [];

  const fitting = new Map<string, Line>();
  for (const [index, line] of villager.lines.entries()) {
    if (meets(game, line.when)) fitting.set(marks[index] as string, line);
  }
  const unheard = [...fitting.keys()].filter((mark) => !heard.includes(mark));
  const untold = unheard.filter((mark) => isAboutProgress((fitting.get(mark) as Line).when));
  const sinceLastChat = untold.filter((mark) => !olderNews.includes(mark));
  return { fitting, heard, unheard, news: [...sinceLastChat, ...olderNews.filter((mark) => untold.includes(mark))] };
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
