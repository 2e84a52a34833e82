// Which of their lines a villager says next: news, then whatever is unheard, then what was heard longest ago.
import { z } from "zod";
import { memoized } from "../../content/memo.ts";
import type { Villager } from "../../content/world.ts";
import { isAboutProgress, meets } from "../kernel/conditions.ts";
import type { Game } from "../kernel/game.ts";
import { definePart, entryIn } from "../kernel/parts.ts";
import { derivedDice, hashOf, pick } from "../kernel/random.ts";

export type SpokenLine = Villager["lines"][number];

/** A line is stored as a hash of its words, so that a pack may add, remove and reorder lines. */
const HASH_LENGTH = 5;
const HASH = new RegExp(`.{${HASH_LENGTH}}`, "g");

/** By villager, hashes end to end: those `heard`, the oldest first, and the `news` yet to tell, the latest first. */
const memory = definePart(
  "lines",
  z.record(z.string(), z.object({ heard: z.string(), news: z.string() })),
  {},
  "ignore",
);

function hashOfLine({ text }: SpokenLine): string {
  return (hashOf(text.pt) % 36 ** HASH_LENGTH).toString(36).padStart(HASH_LENGTH, "0");
}

const hashedLinesOf = memoized((villager: Villager) => {
  const lines = villager.lines.map((line) => [hashOfLine(line), line] as const);
  return { lines, hashes: new Set(lines.map(([hash]) => hash)) };
});

interface Repertoire {
  /** The lines that apply now, by hash. */
  readonly fitting: ReadonlyMap<string, SpokenLine>;
  readonly heard: readonly string[];
  readonly unheard: readonly string[];
  readonly news: readonly string[];
}

/** A line about a side game, or about its trophy, is not said where an admin has turned that off. */
function fits(game: Game, { when, game: sideGame }: SpokenLine): boolean {
  return !game.server.settings.closedSideGames.some((id) => id === sideGame || when.deeds?.[id]) && meets(game, when);
}

function repertoireOf(game: Game, villager: Villager): Repertoire {
  const { lines, hashes } = hashedLinesOf(villager);
  const stored = entryIn(memory.read(game.save), villager.id);
  const heard = new Set(stored?.heard.match(HASH)?.filter((hash) => hashes.has(hash)));
  const olderNews = new Set(stored?.news.match(HASH));

  const fitting = new Map(lines.filter(([, line]) => fits(game, line)));
  const unheard = [...fitting].filter(([hash]) => !heard.has(hash));
  const untold = new Set(unheard.filter(([, line]) => isAboutProgress(line.when)).map(([hash]) => hash));
  const sinceLastChat = [...untold].filter((hash) => !olderNews.has(hash));
  return {
    fitting,
    heard: [...heard],
    unheard: unheard.map(([hash]) => hash),
    news: [...sinceLastChat, ...[...olderNews].filter((hash) => untold.has(hash))],
  };
}

export function hasNews(game: Game, villager: Villager): boolean {
  return repertoireOf(game, villager).news.length > 0;
}

/** The next line, which now counts as heard. There is none if no line applies. */
export function takeLine(game: Game, villager: Villager): SpokenLine | undefined {
  const { save } = game;
  const { fitting, heard, unheard, news } = repertoireOf(game, villager);
  const dice = derivedDice(save.seed, villager.id, heard.length);
  const hash = news[0] ?? pick(dice, unheard) ?? heard.find((old) => fitting.has(old));
  if (!hash) return undefined;
  const remembered = { heard: [...heard.filter((old) => old !== hash), hash].join(""), news: news.slice(1).join("") };
  memory.write(save, { ...memory.read(save), [villager.id]: remembered });
  return fitting.get(hash);
}
