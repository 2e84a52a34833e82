import { z } from "zod";
import { bilingualText, count, description, emoji, id, lookupOf, name, sprite } from "../schema/fields.ts";
import { TERRAINS } from "../vocabulary.ts";

export const ATTRIBUTES = ["forca", "vida", "carisma", "sorte"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** What lasts for some turns of a battle. */
export const STATUSES = ["poison", "stun", "weaken", "guard", "riposte", "fury"] as const;
export type Status = (typeof STATUSES)[number];

export const EFFECTS = [...STATUSES, "pierce", "drain", "finish", "tax"] as const;

export const SLOTS = ["weapon", "armour"] as const;
export type GearSlot = (typeof SLOTS)[number];

const ENEMIES_PER_REGION = 5;

const amount = z.int().min(0).max(9999).default(0);
const shown = { name, emoji, description };
const prose = bilingualText(900);
const pattern = z.array(id).min(1);

const skill = z.strictObject({
  ...shown,
  damage: amount,
  heal: amount.describe("Percent of the user's full life"),
  cooldown: amount.describe("Turns before a hero can use it again"),
  effects: z.array(z.enum(EFFECTS)).default([]),
});

const heroClass = z.strictObject({
  ...shown,
  attributes: z.record(z.enum(ATTRIBUTES), count),
  skills: z.record(id, count).describe("The level that teaches each; the first is the plain attack"),
});

const enemy = z.strictObject({
  ...shown,
  sprite,
  life: count,
  strength: amount,
  defence: amount,
  skills: pattern.describe("Used in this order, over and over"),
  cornered: pattern.optional().describe("Takes over from half life down"),
  experience: count,
  coins: count,
  potion: id.describe("What it may drop; a boss always does"),
});

const region = z.strictObject({
  ...shown,
  terrain: z.enum(TERRAINS),
  level: count,
  enemies: z.array(id).length(ENEMIES_PER_REGION).or(z.tuple([])).describe("None in the last, the final boss's seat"),
  boss: id,
  chapter: id.describe("Told before the boss is fought"),
  prize: count.describe("Gold for the farm when the boss falls"),
});

const choice = z.strictObject({
  name: bilingualText(60),
  emoji,
  outcome: prose,
  persuasion: z.strictObject({ difficulty: count, failure: prose }).optional(),
  shakesBoss: z.boolean().default(false),
  coins: amount,
  points: amount,
  potion: id.optional(),
});

const potion = z.strictObject({ ...shown, price: count, heal: amount, might: amount.describe("Percent more damage") });

export const adventureSchema = z.strictObject({
  levels: z.array(count).min(1).describe("The experience that reaches level 2, level 3 and so on"),
  kit: z.strictObject({ coins: amount, potions: z.record(id, count) }),
  prologue: id,
  ending: prose,
  classes: lookupOf(heroClass),
  skills: lookupOf(skill),
  enemies: lookupOf(enemy),
  regions: lookupOf(region),
  potions: lookupOf(potion),
  gear: lookupOf(z.strictObject({ ...shown, slot: z.enum(SLOTS), bonus: count, price: count, level: count })),
  chapters: lookupOf(z.strictObject({ name, emoji, text: prose, choices: lookupOf(choice) })),
});

/** The lands of Baron Odlareg. */
export type Realm = Readonly<z.output<typeof adventureSchema>>;
