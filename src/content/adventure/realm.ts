import { compiledPack } from "../built-in.ts";
import { lazy } from "../memo.ts";
import { problemsIn } from "./check.ts";
import { adventureSchema, type Realm } from "./schema.ts";

export type HeroClass = Realm["classes"]["all"][number];
export type HeroSkill = Realm["skills"]["all"][number];
export type Enemy = Realm["enemies"]["all"][number];
export type RealmRegion = Realm["regions"]["all"][number];
export type Potion = Realm["potions"]["all"][number];
export type Gear = Realm["gear"]["all"][number];
export type Chapter = Realm["chapters"]["all"][number];
export type StoryChoice = Chapter["choices"]["all"][number];

export const realm = lazy((): Realm => {
  const parsed = adventureSchema.parse(compiledPack("adventure"));
  const problems = problemsIn(parsed);
  if (problems.length > 0) throw new Error(`content/adventure is not playable:\n${problems.join("\n")}`);
  return parsed;
});
