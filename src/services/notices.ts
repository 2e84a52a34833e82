import { z } from "zod";
import { type Phrase, storable } from "../content/phrase.ts";
import type { Game } from "./game.ts";
import { definePart, type Frozen } from "./parts.ts";
import type { Save } from "./save.ts";

const WARNINGS = ["bedtime", "lastCall", "tired", "exhausted"] as const;

/** A player who stays away while news piles up gets the latest. */
const MAX_WAITING = 12;

const counts = z.record(z.string(), z.int());
const news = z.array(z.custom<Phrase>());

const noticeSchema = z.union([
  z.object({ kind: z.enum(WARNINGS) }),
  z.object({ kind: z.literal("news"), news }),
  z.object({ kind: z.literal("morning"), day: z.int(), forced: z.boolean(), withered: counts, harvest: counts, news }),
]);
type Content = z.output<typeof noticeSchema>;
export type Notice = Content & { readonly number: number };
export type Morning = Extract<Notice, { kind: "morning" }>;

const notices = definePart(
  "notices",
  z.object({ raised: z.int(), waiting: z.array(noticeSchema.and(z.object({ number: z.int() }))) }),
  { raised: 0, waiting: [] },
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

/** The oldest news makes room first, so that no run of sales hides a warning or a penalty. */
function trimmed(all: readonly Notice[]): readonly Notice[] {
  if (all.length <= MAX_WAITING) return all;
  const dropped = all.slice(0, -1).find(({ kind }) => kind === "news") ?? all[0];
  return all.filter((notice) => notice !== dropped);
}

/** Stored with the change that caused it, until a reply has shown it. */
export function notify(save: Save, content: Content): void {
  const number = notices.read(save).raised + 1;
  const notice = "news" in content ? { ...content, news: content.news.map(storable), number } : { ...content, number };
  store(save, number, trimmed([...waiting(save), notice]));
}

export function unseenNotices(game: Game): readonly Notice[] {
  return waiting(game.save).filter((notice) => notice.number > game.manner.noticesShown(game));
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
