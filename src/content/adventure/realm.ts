import { compiledPack } from "../built-in.ts";
import { Lookup } from "../lookup.ts";
import { problemsIn } from "./check.ts";
import { type AdventurePack, adventureSchema } from "./schema.ts";

type EntryOf<Section extends Record<string, unknown>> = Section[string] & { readonly id: string };

export type HeroClass = EntryOf<AdventurePack["classes"]>;
export type Skill = EntryOf<AdventurePack["skills"]>;
export type Enemy = EntryOf<AdventurePack["enemies"]>;
export type Region = EntryOf<AdventurePack["regions"]>;
export type Potion = EntryOf<AdventurePack["potions"]>;
export type Gear = EntryOf<AdventurePack["gear"]>;
export type Choice = EntryOf<AdventurePack["chapters"][string]["choices"]>;
export type Chapter = Omit<EntryOf<AdventurePack["chapters"]>, "choices"> & { readonly choices: Lookup<Choice> };

/** The lands of Baron Odlareg: the adventure's pack, indexed. */
export interface Realm extends Pick<AdventurePack, "levels" | "kit" | "prologue" | "ending"> {
  readonly classes: Lookup<HeroClass>;
  readonly skills: Lookup<Skill>;
  readonly enemies: Lookup<Enemy>;
  readonly regions: Lookup<Region>;
  readonly potions: Lookup<Potion>;
  readonly gear: Lookup<Gear>;
  readonly chapters: Lookup<Chapter>;
}

function loadRealm(): Realm {
  const pack = adventureSchema.parse(compiledPack("adventure"));
  const problems = problemsIn(pack);
  if (problems.length > 0) throw new Error(`content/adventure is not playable:\n${problems.join("\n")}`);
  return {
    ...pack,
    classes: Lookup.of(pack.classes),
    skills: Lookup.of(pack.skills),
    enemies: Lookup.of(pack.enemies),
    regions: Lookup.of(pack.regions),
    potions: Lookup.of(pack.potions),
    gear: Lookup.of(pack.gear),
    chapters: new Lookup(Lookup.of(pack.chapters).all.map((each) => ({ ...each, choices: Lookup.of(each.choices) }))),
  };
}

let loaded: Realm | undefined;

/** Read on first use, so that the bot's start does not wait for it. */
export function realm(): Realm {
  loaded ??= loadRealm();
  return loaded;
}
