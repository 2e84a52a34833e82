// A vein: keep the pile, or dig one more layer and risk it all. The next layer and its risk are shown first.
import { z } from "zod";
import { isPlace, type Place } from "../../content/world.ts";
import { type Haul, surprisePercent } from "../finds/haul.ts";
import { type Game, record } from "../kernel/game.ts";
import { addTo, bagOf, stacks } from "../kernel/inventory.ts";
import { between, chance } from "../kernel/random.ts";
import { refuse } from "../kernel/refusal.ts";
import { payReward } from "../kernel/rewards.ts";
import { defineSurprise } from "../kernel/surprises.ts";
import { takeTurnAt } from "../kernel/travel.ts";
import { rollRare } from "../kernel/work.ts";

/** Some rock is looser than other: each layer adds one of these to its risk. */
const LOOSENESS = { step: 5, mostSteps: 5 };
const MOST_RISK = 90;

const bag = z.record(z.string(), z.int());
const veinSchema = z.object({
  cave: z.string(),
  ore: z.string(),
  /** How many layers have been dug. */
  dug: z.int(),
  pile: bag,
  /** Null once the vein has run out. */
  next: z.object({ items: bag, risk: z.number() }).nullable(),
});
export type Vein = Readonly<z.output<typeof veinSchema>>;

export const veinSurprise = defineSurprise("vein", veinSchema);

function layerAfter(game: Game, cave: Place, ore: string, dug: number): Vein["next"] {
  const rules = cave.veins;
  if (dug >= rules.layers) return null;
  const items = { [ore]: between(game.save, Math.max(1, rules.ore - 1), rules.ore + 1) };
  for (const id of rollRare(game, "mineracao", rules.finds)) if (game.world.items.get(id)) addTo(items, id, 1);
  const looseness = LOOSENESS.step * between(game.save, 0, LOOSENESS.mostSteps);
  return { items, risk: Math.min(MOST_RISK, rules.risk * (dug + 1) + looseness) };
}

export function strikeVein(game: Game, haul: Haul): void {
  const { site: cave, item } = haul;
  if (!isPlace(cave) || !veinSurprise.turnsUp(game, surprisePercent(haul, cave.veins.percent))) return;
  const pile = { [item.id]: cave.veins.ore };
  veinSurprise.begin(game, { cave: cave.id, ore: item.id, dug: 0, pile, next: layerAfter(game, cave, item.id, 0) });
}

/** One whose cave a pack update has removed is gone. */
export function waitingVein(game: Game): Vein | undefined {
  const vein = veinSurprise.waiting(game);
  return vein && game.world.places.get(vein.cave) && vein;
}

export function requireVein(game: Game): Vein {
  return waitingVein(game) ?? refuse("stale");
}

function workAtVein(game: Game, step: number | undefined): { vein: Vein; cave: Place } {
  const vein = veinSurprise.require(game, step);
  const cave = game.world.places.get(vein.cave) ?? refuse("stale");
  takeTurnAt(game, cave);
  return { vein, cave };
}

export function keepVein(game: Game, step: number | undefined): void {
  const { vein } = workAtVein(game, step);
  payReward(game, { items: vein.pile });
  veinSurprise.end(game);
}

export function digVein(game: Game, step: number | undefined): void {
  const { vein, cave } = workAtVein(game, step);
  const { items, risk } = vein.next ?? refuse("stale");
  if (chance(game.save, risk)) {
    record(game, "veinCollapsed", { lost: stacks(game, vein.pile) });
    veinSurprise.end(game);
    return;
  }
  const pile = bagOf([...Object.entries(vein.pile), ...Object.entries(items)]);
  const dug = vein.dug + 1;
  record(game, "veinHeld");
  veinSurprise.update(game, { ...vein, dug, pile, next: layerAfter(game, cave, vein.ore, dug) });
}
