// The fields that several sections of a pack share.
import { z } from "zod";
import type { Named, Text } from "../language.ts";
import { Lookup } from "../lookup.ts";
import { spriteMistake } from "../sprites.ts";
import { PERKS, SEASONS, SIDE_GAMES, SKILLS, WEATHERS } from "../vocabulary.ts";
import { gives, ID_PATTERN, mentions, needs, spends } from "./references.ts";

/** The id under which an entry is defined. One that points at another entry comes from `references.ts`. */
export const id = z.string().regex(ID_PATTERN);

/** One string for everybody, or `pt` and `en`; a missing language borrows the other. */
export function bilingualText(maxLength: number): z.ZodType<Text> {
  const words = z.string().trim().min(1).max(maxLength);
  return z
    .union([words, z.strictObject({ pt: words, en: words.optional() }), z.strictObject({ en: words })])
    .transform((given) => {
      if (typeof given === "string") return { pt: given, en: given };
      return "pt" in given ? { pt: given.pt, en: given.en ?? given.pt } : { pt: given.en, en: given.en };
    });
}

export const name = bilingualText(40);
export const description = bilingualText(300);

// biome-ignore lint/complexity/useRegexLiterals: the `v` flag is newer than the compile target
const ONE_EMOJI = new RegExp("^\\p{RGI_Emoji}$", "v");

/** Shown in text and on buttons, and in pictures unless the entry has a sprite. */
export const emoji = z.string().refine((given) => ONE_EMOJI.test(given), { params: { expected: "emoji" } });

export const sprite = z
  .string()
  .trim()
  .min(1)
  .max(120, { abort: true })
  .refine((given) => given === "" || !spriteMistake(given), { params: { expected: "sprite" } })
  .optional()
  .describe("How pictures draw it: a shape and its colours, as in: jar red with strawberry");

export const count = z.int().min(1).max(9999);
export const gold = z.int().min(1).max(1_000_000);
export const percent = z.number().gt(0).max(100);
export const season = z.enum(SEASONS);

/** Item ids with how many of each. */
export type Bag = Readonly<Record<string, number>>;
/** A bag that the player hands over. */
export const cost = z.record(spends(), count);
/** A bag that the player receives. */
export const goods = z.record(gives("item"), count);

export const perks = z.partialRecord(z.enum(PERKS), z.int().min(1).max(300));
export type Perks = z.output<typeof perks>;

export const hour = z.int().min(6).max(26);

/** What a condition can count. A side game stands for its trophy, which is won once. */
const DEEDS = [
  ...(["harvested", "crafted", "sold", "defeated", "gifts", "requests", "festivals", "nights"] as const),
  ...(["donated", "fruit", "cared"] as const),
  ...SIDE_GAMES,
] as const;
export type CountedDeed = (typeof DEEDS)[number];

/** What must hold for something to be on offer. Every field given must hold. */
export const condition = z.strictObject({
  seasons: z.array(season).min(1).optional(),
  weather: z.array(z.enum(WEATHERS)).min(1).optional(),
  hours: z.tuple([hour, hour]).optional().describe("From and until; 25 and 26 are the hours after midnight"),
  day: count.optional().describe("From this day of the campaign on"),
  skills: z.partialRecord(z.enum(SKILLS), z.int().min(1).max(10)).optional().describe("Lowest levels"),
  floor: count.optional().describe("From this floor of the cave down"),
  upgrade: needs("upgrade").optional(),
  quest: needs("quest").optional().describe("Once this quest is finished"),
  hearts: z
    .record(needs("villager"), z.int().min(1).max(10))
    .optional()
    .describe("Lowest friendship with each villager"),
  deeds: z.partialRecord(z.enum(DEEDS), count).optional().describe("Lowest counts, over the whole campaign"),
  chose: z.record(needs("villager"), id).optional().describe("The answer given in a scene of each villager"),
  before: z
    .strictObject({ quest: mentions("quest").optional(), upgrade: mentions("upgrade").optional() })
    .optional()
    .describe("Only until this quest is finished, or this upgrade is bought"),
});
export type Condition = z.output<typeof condition>;

export const when = condition.default({});

type SectionOf<Entry extends z.ZodType> = z.ZodDefault<z.ZodRecord<z.ZodString, Entry>>;

/** A section of a pack: entries by id. `key` is a reference where each entry is about something defined elsewhere. */
export function section<Entry extends z.ZodType>(entry: Entry, key = id): SectionOf<Entry> {
  return z.record(key, entry).default({});
}

/** A section of built-in content, parsed into a `Lookup`. */
export function lookupOf<Fields extends Named>(entry: z.ZodType<Fields>): z.ZodType<Lookup<Fields & { id: string }>> {
  return section(entry).transform((entries) => Lookup.of(entries));
}

export const heldSections = z.registry();

/** A section whose entries a save can hold. One that an update removes is retired, so that no player loses it. */
export function held<Section extends z.ZodType>(entries: Section): Section {
  heldSections.add(entries);
  return entries;
}
