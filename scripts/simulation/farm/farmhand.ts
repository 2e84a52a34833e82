import type { Bag } from "../../../src/content/schema/fields.ts";
import type { Perk, Skill } from "../../../src/content/vocabulary.ts";
import type { Crop } from "../../../src/content/world.ts";
import type { FindSkill } from "../../../src/services/finds/finds.ts";
import { BEDTIME } from "../../../src/services/kernel/clock.ts";
import type { Game } from "../../../src/services/kernel/game.ts";
import { countOf } from "../../../src/services/kernel/inventory.ts";
import { clearNotices } from "../../../src/services/kernel/notices.ts";
import { sleep } from "../../../src/services/night/sleep.ts";
import { SimulatedPlayer } from "../player.ts";

const SECONDS_PER_TAP = 3;

/** Something that a player does once a day, through `hand.tap`. */
export type Habit = (hand: Farmhand) => void;

export interface Strategy {
  readonly name: string;
  /** A specialist's skill. */
  readonly trade?: Skill | undefined;
  /** The day, in order. */
  readonly habits: readonly Habit[];
  /** Where spare energy goes, taking turns by the day. */
  readonly finds: readonly FindSkill[];
  /** What makes an upgrade, a profession or a piece of clothing worth having. */
  readonly perks: readonly Perk[];
  readonly buildsMachines?: boolean;
  readonly followsStory?: boolean;
  /** Eats nothing, except to face a boss. */
  readonly isFrugal?: boolean;
  /** Goes after every item and recipe, and a complete valley. */
  readonly collects?: boolean;
  /** Grows one crop a season, or works at the dearest everyday find, however low its price falls. */
  readonly keepsToOneGood?: boolean;
}

/** A simulated player, with what a person would keep in their head. */
export class Farmhand {
  readonly player: SimulatedPlayer;
  readonly strategy: Strategy;
  /** Gold spent on what lasts: upgrades, animals and clothes. */
  invested = 0;
  /** How many bites, mounds, veins and encounters have turned up. */
  surprises = 0;
  lastSown: Crop | undefined;
  readonly everHeld = new Set<string>();
  /** The caves' encounters. */
  readonly everMet = new Set<string>();
  readonly everCrafted = new Set<string>();
  /** Crops that an errand wants, by the number missing. */
  readonly toGrow = new Map<string, number>();
  /** What needs doing only once a day, however many errands ask for it. */
  readonly #doneToday = new Set<string>();
  #kept = new Map<string, number>();
  #keptYesterday = new Map<string, number>();

  constructor(seed: number, worldId: string, strategy: Strategy) {
    this.player = new SimulatedPlayer(seed, worldId);
    this.strategy = strategy;
  }

  get game(): Game {
    return this.player.game;
  }

  /** Where today's spare energy goes. */
  get skill(): FindSkill | undefined {
    const { finds } = this.strategy;
    return finds[this.game.save.day % finds.length];
  }

  get isLate(): boolean {
    return this.game.save.minute >= BEDTIME;
  }

  /** One press of a button, which takes time. Nothing is done after midnight. */
  tap(rule: (game: Game) => unknown): boolean {
    if (this.isLate) return false;
    this.player.wait(SECONDS_PER_TAP);
    const before = this.game.save.inventory;
    const isDone = this.player.try(rule);
    const { inventory } = this.game.save;
    if (inventory !== before) for (const id of inventory.keys()) this.everHeld.add(id);
    return isDone;
  }

  invest(rule: (game: Game) => unknown): boolean {
    const { gold } = this.game.save;
    const isDone = this.tap(rule);
    this.invested += gold - this.game.save.gold;
    return isDone;
  }

  isFirstTimeToday(chore: string): boolean {
    return !this.#doneToday.has(chore) && this.#doneToday.add(chore).size > 0;
  }

  /** Sets some aside for today's errands, and returns how many of all that is set aside are missing. */
  keep(id: string, count: number): number {
    const kept = (this.#kept.get(id) ?? 0) + count;
    this.#kept.set(id, kept);
    return kept - countOf(this.game, id);
  }

  release(bag: Bag): void {
    for (const [id, count] of Object.entries(bag)) this.keep(id, -count);
  }

  /** Yesterday's errands count too, since the morning's sale comes before today's are known. */
  spare(id: string): number {
    const kept = Math.max(this.#kept.get(id) ?? 0, this.#keptYesterday.get(id) ?? 0);
    return Math.max(0, countOf(this.game, id) - kept);
  }

  goToBed(): void {
    this.player.try((game) => {
      sleep(game);
      clearNotices(game.save, Number.POSITIVE_INFINITY);
    });
    this.#keptYesterday = this.#kept;
    this.#kept = new Map();
    this.#doneToday.clear();
  }
}
