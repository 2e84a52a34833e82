import { isChallenge } from "../kernel/challenge.ts";
import { addTo } from "../kernel/inventory.ts";

/** What a census reads of one campaign. */
export interface Headcount {
  readonly id: number;
  readonly userId: string;
  readonly world: string;
  readonly day: number;
  readonly gold: number;
  readonly earned: number;
  readonly isRunning: boolean;
}

export class Census {
  campaigns = 0;
  /** Runs of the week's challenge, which count in none of the other figures. */
  runs = 0;
  players = 0;
  running = 0;
  gold = 0;
  earned = 0;
  daysPlayed = 0;
  furthestDay = 0;
  /** The id of the campaign or run begun last. */
  newest = 0;
  readonly byWorld: Record<string, number> = {};

  /** All of a player's campaigns must come in the same batch. */
  add(saves: readonly Headcount[]): void {
    const batch = saves.filter((save) => !isChallenge(save));
    this.runs += saves.length - batch.length;
    this.newest = Math.max(this.newest, ...saves.map(({ id }) => id));
    this.campaigns += batch.length;
    this.players += new Set(batch.map(({ userId }) => userId)).size;
    for (const { world, day, gold, earned, isRunning } of batch) {
      this.running += Number(isRunning);
      this.gold += gold;
      this.earned += earned;
      this.daysPlayed += day - 1;
      this.furthestDay = Math.max(this.furthestDay, day);
      addTo(this.byWorld, world, 1);
    }
  }
}

/** By id, how many campaigns hold an item, grow a crop, or stand at a site. */
export type Uses = Readonly<Record<"items" | "crops" | "sites", Record<string, number>>>;
