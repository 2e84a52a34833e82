// Gold or goods from nothing: a gain that costs neither energy nor a night.
import { phrase } from "../../phrase.ts";
import type { Perks } from "../../schema/fields.ts";
import type { WorldData } from "../../schema/world.ts";
import { ITEM_KINDS, type ItemKind, PERKS } from "../../vocabulary.ts";
import { allItems, seedIdOf } from "../../world.ts";
import { MAX_RECIPE_CHAIN } from "../limits.ts";
import type { Finding, Path } from "../problem.ts";

/** Smaller differences are floating-point noise. */
const NOISE = 1e-9;

interface InstantRecipe {
  readonly id: string;
  readonly makes: number;
  readonly ingredients: readonly [id: string, count: number][];
}

/** The least gold that gets one of an item, and the part of the pack that sets it. */
interface CheapestSource {
  readonly gold: number;
  readonly path: Path;
}

/** The percent that the best-equipped player adds to a price: every upgrade, and the best of each choice. */
function bestBonus(data: WorldData, kind: ItemKind): number {
  const perk = PERKS.find((name) => name === `price-${kind}`);
  if (!perk) return 0;
  const best = new Map<string, number>();
  const offer = (choice: string, perks: Perks = {}): unknown =>
    best.set(choice, Math.max(best.get(choice) ?? 0, perks[perk] ?? 0));
  for (const [id, { perks }] of Object.entries(data.upgrades)) offer(`upgrade ${id}`, perks);
  for (const { skill, level, perks } of Object.values(data.professions)) offer(`profession ${skill} ${level}`, perks);
  for (const { slot, perks } of Object.values(data.items)) if (slot) offer(`clothing ${slot}`, perks);
  return [...best.values()].reduce((sum, bonus) => sum + bonus, 0);
}

/** Applies `improve` to every recipe until none improves; returns one that still does after the longest chain. */
function settle(
  recipes: readonly InstantRecipe[],
  improve: (recipe: InstantRecipe) => boolean,
): InstantRecipe | undefined {
  let improved: InstantRecipe[] = [];
  for (let pass = 0; pass <= MAX_RECIPE_CHAIN; pass++) {
    improved = recipes.filter(improve);
    if (improved.length === 0) break;
  }
  return improved[0];
}

/** Bellman–Ford over how many of a product each ingredient makes: only a cycle that gains keeps growing. */
function* checkMultiplying(recipes: readonly InstantRecipe[]): Generator<Finding> {
  const growth = new Map<string, number>();
  const madeFrom = new Map<string, string>();
  const growing = settle(recipes, ({ id, makes, ingredients }) => {
    const before = growth.get(id) ?? 0;
    for (const [ingredient, count] of ingredients) {
      const through = (growth.get(ingredient) ?? 0) + Math.log(makes / count);
      if (through <= (growth.get(id) ?? 0) + NOISE) continue;
      growth.set(id, through);
      madeFrom.set(id, ingredient);
    }
    return (growth.get(id) ?? 0) > before;
  });
  if (!growing) return;

  const trail = new Set<string>();
  let id: string | undefined = growing.id;
  while (id !== undefined && !trail.has(id)) {
    trail.add(id);
    id = madeFrom.get(id);
  }
  if (id === undefined) {
    yield chainTooLong(growing);
    return;
  }
  const cycle = [...trail]
    .slice([...trail].indexOf(id))
    .reverse()
    .slice(0, MAX_RECIPE_CHAIN);
  yield {
    path: ["recipes", id],
    message: phrase("packs.world.multiplies", { cycle: [id, ...cycle].join(" → ") }),
    suggestion: phrase("packs.fix.breakCycle"),
    related: cycle.map((step) => ["recipes", step]),
  };
}

function chainTooLong({ id }: InstantRecipe): Finding {
  return { path: ["recipes", id], message: phrase("packs.world.chainTooLong", { limit: MAX_RECIPE_CHAIN }) };
}

function* checkProfits(data: WorldData, recipes: readonly InstantRecipe[]): Generator<Finding> {
  const cheapest = new Map<string, CheapestSource>();
  function offer(id: string, gold: number, path: Path): boolean {
    const better = gold < (cheapest.get(id)?.gold ?? Infinity) * (1 - NOISE);
    if (better) cheapest.set(id, { gold, path });
    return better;
  }

  for (const [id, { seedPrice }] of Object.entries(data.crops))
    offer(seedIdOf(id), seedPrice, ["crops", id, "seedPrice"]);
  for (const [shop, { stock }] of Object.entries(data.places)) {
    for (const [id, { price }] of Object.entries(stock)) offer(id, price, ["places", shop, "stock", id, "price"]);
  }
  for (const [id, { price }] of Object.entries(data.pedlar?.stock ?? {}))
    offer(id, price, ["pedlar", "stock", id, "price"]);
  const unsettled = settle(recipes, ({ id, makes, ingredients }) => {
    const gold = ingredients.reduce((sum, [part, count]) => sum + count * (cheapest.get(part)?.gold ?? Infinity), 0);
    return offer(id, gold / makes, ["recipes", id]);
  });
  if (unsettled) yield chainTooLong(unsettled);

  const bonuses = new Map(ITEM_KINDS.map((kind) => [kind, bestBonus(data, kind)]));
  for (const [id, { kind, price }] of Object.entries(allItems(data))) {
    const cost = cheapest.get(id);
    if (!cost || !price) continue;
    const bonus = bonuses.get(kind) ?? 0;
    const sale = Math.floor((price * (100 + bonus)) / 100);
    if (sale <= cost.gold + NOISE) continue;
    const key = cost.path[0] === "recipes" ? "packs.world.craftingProfit" : "packs.world.resaleProfit";
    yield {
      path: cost.path,
      message: phrase(key, { id, cost: cost.gold, sale, bonus }),
      suggestion: phrase(cost.path[0] === "recipes" ? "packs.fix.cheaperProduct" : "packs.fix.dearerStock", { sale }),
      related: [
        ["items", id, "price"],
        ["crops", id, "price"],
      ],
    };
  }
}

export function* checkMoneyLoops(data: WorldData): Generator<Finding> {
  const recipes = Object.entries(data.recipes)
    .map(([id, { makes, ingredients, machine }]) => ({ id, makes, machine, ingredients: Object.entries(ingredients) }))
    .filter(({ machine, ingredients }) => !machine && ingredients.length > 0);
  // Around a cycle that multiplies, costs fall for ever.
  const [cycle] = checkMultiplying(recipes);
  yield* cycle ? [cycle] : checkProfits(data, recipes);
}
