import { spriteOf } from "../../content/sprites.ts";
import { TOOLS } from "../../content/vocabulary.ts";
import type { Monster, Place } from "../../content/world.ts";
import { achieve } from "../feats/feats.ts";
import { meets, requireMet } from "../kernel/conditions.ts";
import { countDeed } from "../kernel/deeds.ts";
import { depthPercent, explore, floorIn, PERCENT_PER_FLOOR, stepDown, wayDown } from "../kernel/depth.ts";
import { changeEnergy } from "../kernel/energy.ts";
import { endFight, type Fight, fightOf, setFight } from "../kernel/fight.ts";
import { type Game, record } from "../kernel/game.ts";
import { addTo, receive, requireTool, stacks } from "../kernel/inventory.ts";
import { entryIn } from "../kernel/parts.ts";
import { perk, toolAsUpgraded } from "../kernel/perks.ts";
import { chance, timesOutOf } from "../kernel/random.ts";
import { refuse } from "../kernel/refusal.ts";
import { gainPoint, levelIn } from "../kernel/skills.ts";
import { countToday, doneToday } from "../kernel/today.ts";
import { requireAt, requireNoFight, requirePlace } from "../kernel/travel.ts";
import { takeTurn } from "../kernel/turn.ts";
import { doWhatIsReadable } from "../kernel/unreadable.ts";
import { placesOfKind } from "../kernel/whereabouts.ts";
import { extraPercent, rollRare } from "../kernel/work.ts";
import { recordDepth } from "./depth-record.ts";
import { rollEncounter } from "./encounters.ts";
import { defenceOf, floorsGrown, guardOf } from "./guards.ts";
import { knowsPattern, nextStep, stanceRules } from "./stances.ts";

const STRIKE_DAMAGE = 25;
const SWORD_ATTACK = 2;
const ENCOUNTER_PERCENT = { afterKill: 8, onNewFloor: 100 };
const EXPLORATION_PER_KILL = 4;

export function fullEnergyOf(monster: Monster): number {
  return monster.boss ? 200 : 100;
}

/** How many of a monster are still in a cave today. */
export function monstersLeft(game: Game, cave: Place, monster: Monster): number {
  const lair = entryIn(cave.monsters, monster.id);
  return lair && meets(game, lair.when, cave) ? Math.max(0, lair.count - doneToday(game, cave.id, monster.id)) : 0;
}

export function monstersIn(game: Game, cave: Place): Monster[] {
  return Object.keys(cave.monsters)
    .map((id) => game.world.monsters.require(id))
    .filter((monster) => monstersLeft(game, cave, monster) > 0);
}

export function damageOf(game: Game, fight: Fight): number {
  const percent = depthPercent(game, fight.cave) + PERCENT_PER_FLOOR * floorsGrown(game, fight);
  return Math.max(1, Math.round(fight.monster.damage * (1 + percent / 100)) - perk(game, "defence"));
}

export function attackOf(game: Game): number {
  return SWORD_ATTACK + perk(game, "attack") + levelIn(game, "combate");
}

export function freshFight(monster: Monster, cave: Place): Fight {
  const energy = fullEnergyOf(monster);
  return { monster, cave, monsterId: monster.id, energy, step: null, guarding: false, opening: 0 };
}

/** The fight that stands between the player and the next floor, once the way down is found. */
export function guardFight(game: Game, cave: Place): Fight | undefined {
  const guard = wayDown(game, cave) === 1 ? guardOf(game, cave) : undefined;
  return guard && { ...freshFight(guard, cave), guarding: true };
}

/** The chance that a strike wins, in percent. */
export function strikeOdds(game: Game, fight: Fight): number {
  const skill = 4 * (attackOf(game) - defenceOf(game, fight));
  const vigour = 0.2 * (game.save.energy - fight.energy);
  const stance = fight.opening + stanceRules(fight).odds;
  return Math.round(Math.max(15, Math.min(95, 55 + skill + vigour + stance)));
}

/** Squares up to a monster, or goes on with the fight against it. No round passes. */
export function engage(game: Game, monster: Monster): void {
  if (fightOf(game)?.monster.id === monster.id) return;
  requireNoFight(game);
  const lairs = placesOfKind(game, "cave").filter((cave) => Object.hasOwn(cave.monsters, monster.id));
  const cave = lairs.find((lair) => monstersLeft(game, lair, monster) > 0);
  if (!cave) {
    const [nearest] = lairs;
    requireMet(game, monster, nearest?.monsters[monster.id]?.when ?? {}, nearest);
    refuse("noneLeft", { monster });
  }
  requireAt(game, cave);
  requireTool(game, TOOLS.sword);
  setFight(game, freshFight(monster, cave));
}

export function requireFight(game: Game): Fight {
  return fightOf(game) ?? refuse("noFight");
}

function nextRound(game: Game, fight: Fight): void {
  setFight(game, { ...fight, step: nextStep(game, fight) });
}

function lookAround(game: Game, cave: Place, encounterPercent: number): void {
  doWhatIsReadable(game, [recordDepth, (draft) => rollEncounter(draft, cave, encounterPercent)]);
}

function climbDown(game: Game, cave: Place): void {
  stepDown(game, cave);
  record(game, "descended", { floor: floorIn(game, cave) });
  if (floorIn(game, cave) === cave.floors + 1) record(game, "belowTheBoss");
  lookAround(game, cave, ENCOUNTER_PERCENT.onNewFloor);
}

function win(game: Game, { monster, cave, guarding }: Fight): void {
  const loot: Record<string, number> = {};
  const extras = timesOutOf(game.save, extraPercent(game, "combate") + depthPercent(game, cave));
  for (const [id, count] of Object.entries(monster.drops)) addTo(loot, id, receive(game, id, count * (1 + extras)));
  for (const id of rollRare(game, "combate", monster.rare)) addTo(loot, id, receive(game, id, 1));
  record(game, "defeated", { monster, loot: stacks(game, loot) });
  endFight(game);
  const wasKnown = knowsPattern(game, monster);
  countDeed(game, `defeated:${monster.id}`);
  if (!wasKnown && knowsPattern(game, monster)) record(game, "patternLearnt", { monster });
  gainPoint(game, "combate");
  if (monster.boss) {
    const floor = floorIn(game, cave);
    achieve(game, { kind: "caveBoss", id: monster.id, name: cave.name, sprite: spriteOf(monster), amount: floor });
  }
  if (guarding) {
    climbDown(game, cave);
    return;
  }
  countToday(game, cave.id, monster.id);
  explore(game, cave, EXPLORATION_PER_KILL);
  lookAround(game, cave, ENCOUNTER_PERCENT.afterKill);
}

export function strike(game: Game): void {
  const fight = requireFight(game);
  const { monster } = fight;
  takeTurn(game, { tiring: true });
  if (!chance(game.save, strikeOdds(game, fight))) {
    record(game, "struckBack", { monster, energy: -changeEnergy(game.save, -damageOf(game, fight)) });
    nextRound(game, { ...fight, opening: 0 });
  } else if (fight.energy > STRIKE_DAMAGE) {
    record(game, "struck", { monster, sword: toolAsUpgraded(game, TOOLS.sword), damage: STRIKE_DAMAGE });
    nextRound(game, { ...fight, energy: fight.energy - STRIKE_DAMAGE, opening: 0 });
  } else {
    win(game, fight);
  }
}

export function defend(game: Game): void {
  const fight = requireFight(game);
  takeTurn(game, { tiring: true });
  const rules = stanceRules(fight);
  const lost = Math.abs(changeEnergy(game.save, -Math.floor(damageOf(game, fight) * rules.taken)));
  const opening = Math.max(fight.opening, rules.opening);
  record(game, "defended", { energy: lost, opening });
  nextRound(game, { ...fight, opening });
}

export function flee(game: Game): void {
  requireFight(game);
  endFight(game);
  record(game, "fled");
}

/** Squares up to the guard of the way down: beating it is what takes the player to the next floor. */
export function descend(game: Game): void {
  const cave = requirePlace(game, "cave");
  requireNoFight(game);
  if (wayDown(game, cave) !== 1) refuse("noWayDown");
  const fight = guardFight(game, cave);
  if (fight) {
    requireTool(game, TOOLS.sword);
    setFight(game, fight);
    record(game, "guardAppears", { monster: fight.monster, floor: floorIn(game, cave) + 1 });
  } else {
    takeTurn(game);
    climbDown(game, cave);
  }
}
