import { z } from "zod";
import { type Phrase, storable } from "../../content/phrase.ts";
import { recalled } from "../../content/recall.ts";
import type { Game } from "./game.ts";
import { countIn, definePart, type Frozen } from "./parts.ts";
import type { Save } from "./save.ts";

const WARNINGS = ["bedtime", "lastCall", "tired", "exhausted"] as const;

/**
 * What came or went while the player was not looking: at the market, by an admin's hand, or from the neighbours.
 * For a visit, `items` counts the favours and the notes, and for applause, the people.
 */
const TRANSFERS = ["sold", "given", "taken", "visited", "applauded"] as const;

/** Past this, transfers of one kind are summed, and then the oldest news makes room. */
const MAX_WAITING = 12;

/** A sum names this many players. It keeps one more, to know that there were others. */
export const MAX_NAMED = 3;

const counts = z.record(z.string(), z.int());
const news = z.array(z.custom<Phrase>().transform(recalled));

const noticeSchema = z.union([
  z.object({ kind: z.enum([...WARNINGS, "squareOffer", "dmRefused"]) }),
  // A reminder repeats what was told elsewhere. Other players appear in notices by id, so that erasure leaves no name.
  z.object({ kind: z.enum(["news", "reminder"]), news }),
  z.object({ kind: z.enum(TRANSFERS), gold: z.int(), items: counts, userIds: z.array(z.string()) }),
  z.object({ kind: z.literal("feat"), feat: z.int(), isPosted: z.boolean() }),
  z.object({ kind: z.literal("morning"), day: z.int(), forced: z.boolean(), withered: counts, harvest: counts, news }),
]);
type Content = z.output<typeof noticeSchema>;
export type Notice = Content & { readonly number: number };
export type Morning = Extract<Notice, { kind: "morning" }>;
export type GoodsNotice = Extract<Notice, { items: unknown }>;

const notices = definePart(
  "notices",
  z.object({ raised: z.int(), waiting: z.array(noticeSchema.and(z.object({ number: z.int() }))) }),
  { raised: 0, waiting: [] },
  "ignore",
);

function waiting(save: Save): readonly Notice[] {
  return notices.read(save).waiting as readonly Notice[];
}

function store(save: Save, raised: number, kept: readonly Notice[]): void {
  notices.write(save, { raised, waiting: kept as Frozen<Notice[]> });
}

function keep(save: Save, wanted: (notice: Notice) => boolean): void {
  const kept = waiting(save).filter(wanted);
  if (kept.length < waiting(save).length) store(save, notices.read(save).raised, kept);
}

const isTransfer = (notice: Notice): notice is GoodsNotice => "items" in notice;

/** Sums the two oldest transfers of one kind, in the place of the later. Undefined if no two are alike. */
function withPairSummed(all: readonly Notice[]): Notice[] | undefined {
  const transfers = all.filter(isTransfer);
  const byKind = TRANSFERS.map((kind) => transfers.filter((each) => each.kind === kind));
  const [first, second] = byKind.sort((a, b) => b.length - a.length)[0] ?? [];
  if (!first || !second) return undefined;
  const items = { ...first.items };
  for (const [id, count] of Object.entries(second.items)) items[id] = countIn(items, id) + count;
  const userIds = [...new Set([...first.userIds, ...second.userIds])].slice(0, MAX_NAMED + 1);
  const sum = { ...second, gold: first.gold + second.gold, items, userIds };
  return all.filter((notice) => notice !== first).map((notice) => (notice === second ? sum : notice));
}

/** The notices as they are told: one of each kind of transfer. */
export function summed(all: readonly Notice[]): readonly Notice[] {
  const fewer = withPairSummed(all);
  return fewer ? summed(fewer) : all;
}

/** Transfers stay apart while there is room, since the earlier ones may be in a reply that is on its way. */
function trimmed(all: readonly Notice[]): readonly Notice[] {
  if (all.length <= MAX_WAITING) return all;
  const older = all.slice(0, -1).filter((notice) => !isTransfer(notice));
  const dropped = older.find(({ kind }) => kind === "news" || kind === "reminder") ?? older[0];
  return withPairSummed(all) ?? all.filter((notice) => notice !== dropped);
}

/** Stored with the change that caused it, until a reply has shown it. */
export function notify(save: Save, content: Content): void {
  const number = notices.read(save).raised + 1;
  const notice = "news" in content ? { ...content, news: content.news.map(storable), number } : { ...content, number };
  store(save, number, trimmed([...waiting(save), notice]));
}

export function unseenNotices(game: Game): readonly Notice[] {
  return waiting(game.save).filter((notice) => notice.number > game.trigger.noticesShown(game));
}

/** The report of the present morning, if the player has yet to see it. */
export function unseenMorning(game: Game): Morning | undefined {
  return unseenNotices(game).find(
    (notice): notice is Morning => notice.kind === "morning" && notice.day === game.save.day,
  );
}

export function dropWarnings(save: Save, kinds: readonly Notice["kind"][] = WARNINGS): void {
  keep(save, (notice) => !kinds.includes(notice.kind));
}

export function clearNotices(save: Save, upToNumber: number): void {
  keep(save, (notice) => notice.number > upToNumber);
}
