// The arena's own content.
import { z } from "zod";
import { compiledPack } from "../built-in.ts";
import { lazy } from "../memo.ts";
import { count, description, emoji, name, sprite } from "../schema/fields.ts";
import { TERRAINS } from "../vocabulary.ts";
import { type Bank, bankFrom, bankSchema, questionSchema, SUBJECTS } from "./question.ts";

export const GENDERS = ["feminino", "masculino", "neutro"] as const;

export const CREATURE_TYPES = ["agilista", "tradicionalista"] as const;
export type CreatureType = (typeof CREATURE_TYPES)[number];

export const TOP_LEVEL = 5;

const subject = z.enum(SUBJECTS);
const attributes = z.record(subject, count);
export type Attributes = z.output<typeof attributes>;

const stage = z.strictObject({
  name,
  emoji,
  sprite,
  subject: subject.optional(),
  level: z.int().min(1).max(TOP_LEVEL),
  attributes,
});

const area = z.strictObject({
  name,
  terrain: z.enum(TERRAINS),
  map: z.array(z.string().regex(/^[.,#o~S<>1-9?cjtw]+$/)),
  stages: z.array(stage).min(1),
});
export type ArenaArea = z.output<typeof area>;

const tip = z.strictObject({ id: z.string(), subject, text: description });
export type Tip = z.output<typeof tip>;

const contentSchema = z.strictObject({
  trainers: z.record(z.enum(GENDERS), z.strictObject({ emoji, names: z.tuple([z.string(), z.string()], z.string()) })),
  creatures: z.record(
    z.enum(CREATURE_TYPES),
    z.strictObject({ description, emoji, sprite, nickname: z.string(), levels: z.tuple([attributes], attributes) }),
  ),
  areas: z.tuple([area], area),
  tips: z.array(tip),
  bonus: z.array(questionSchema).transform(bankFrom),
});

/** `number` counts from 1 through all the areas. */
export type ArenaStage = z.output<typeof stage> & { readonly number: number; readonly area: ArenaArea };

type ArenaContent = z.output<typeof contentSchema> & {
  readonly stages: readonly ArenaStage[];
  readonly questions: Bank;
};

export const arenaContent = lazy((): ArenaContent => {
  const content = contentSchema.parse(compiledPack("arena"));
  const stages = content.areas.flatMap((area) => area.stages.map((stage) => ({ ...stage, area })));
  // Each subject's file is a whole bank, in the format that teachers use.
  const questions = SUBJECTS.flatMap((subject) => bankSchema.parse(compiledPack(`questions/${subject}`)).questions);
  return {
    ...content,
    stages: stages.map((stage, index) => ({ ...stage, number: index + 1 })),
    questions: bankFrom(questions),
  };
});

export function stageNumbered(number: number): ArenaStage {
  const stage = arenaContent().stages[number - 1];
  if (!stage) throw new Error(`The arena has no stage ${number}`);
  return stage;
}
