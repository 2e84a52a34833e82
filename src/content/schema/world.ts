import { z } from "zod";
import { SEASONS, SKILLS, WEATHERS } from "../vocabulary.ts";
import { encounter } from "./cave.ts";
import { appetite, prices } from "./economy.ts";
import { count, description, emoji, goods, held, id, name, section } from "./fields.ts";
import { animal, crop, item, profession, recipe, skill, upgrade } from "./goods.ts";
import { pet, present } from "./home.ts";
import { monster, place, region } from "./land.ts";
import { digging, museum, note } from "./museum.ts";
import { villager } from "./people.ts";
import { gives } from "./references.ts";
import { achievement, board, bundle, festival, night, quest } from "./village.ts";
import { basketYear, epilogue, pedlar, tree } from "./years.ts";

/** A whole world, after a pack has been laid over the world that it extends. */
export const worldSchema = z.strictObject({
  id,
  name,
  description,
  emoji: emoji.default("🌎"),
  kit: z
    .strictObject({ gold: z.int().min(0).max(1_000_000), plots: z.int().min(12).max(48), items: goods })
    .describe("What a new player starts with"),
  seedName: name.describe("How a seed is named after its crop, which stands where {crop} is"),
  climate: z
    .record(z.enum(SEASONS), z.partialRecord(z.enum(WEATHERS), count))
    .describe("For each season, how often each weather comes, as weights"),
  appetite,
  prices,
  skills: z.record(z.enum(SKILLS), skill),
  regions: section(region),
  places: section(place),
  items: held(section(item)),
  crops: held(section(crop)),
  recipes: held(section(recipe, gives("item"))),
  monsters: section(monster),
  encounters: section(encounter),
  villagers: section(villager),
  upgrades: held(section(upgrade)),
  animals: held(section(animal)),
  professions: held(section(profession)),
  quests: section(quest),
  bundles: section(bundle),
  basketYears: section(basketYear),
  trees: held(section(tree)),
  pedlar: pedlar.optional(),
  epilogue: epilogue.optional(),
  board: board.optional(),
  festivals: section(festival),
  nights: section(night),
  presents: section(present),
  pets: held(section(pet)),
  achievements: section(achievement),
  digging,
  notes: section(note),
  museum,
});

export type WorldData = z.output<typeof worldSchema>;
