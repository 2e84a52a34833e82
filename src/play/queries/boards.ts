import { firstOfEach } from "../../content/first-of-each.ts";
import { MAX_CAMPAIGNS } from "../../services/account/campaigns.ts";
import type { PlayerKey } from "../../services/kernel/save.ts";
import { allSaves } from "../../services/kernel/save.ts";
import { boardOfMilestone } from "../../services/together/milestones.ts";
import { countRivals, findRivals, highestRivals, readTallies, type ScoreRow } from "../../store/scores.ts";
import type { Play } from "../play.ts";

const SHOWN = 10;
/** Ranks and totals are counted this far down, so that a board costs the same in a server of any size. */
const COUNTED_CAMPAIGNS = 1000;

export interface Standing extends ScoreRow {
  readonly rank: number;
}

export interface Standings {
  readonly top: readonly Standing[];
  /** `orLower` if the player is further down than ranks are counted. */
  readonly mine: { readonly rank: number; readonly value: number; readonly orLower: boolean } | undefined;
  readonly total: number;
  /** Counting stopped at `total`, and there may be more. */
  readonly orMore: boolean;
}

/** The highest first, with each user once. Among equals, the earlier row stays ahead. */
function bestOfEach(rows: readonly ScoreRow[]): ScoreRow[] {
  const highestFirst = rows.toSorted((a, b) => b.value - a.value);
  return firstOfEach(highestFirst, ({ userId }) => userId);
}

/** One line a user, for their best campaign. Ties share a rank. Several boards are ranked as one. */
export async function standings(play: Play, player: PlayerKey, ...boards: string[]): Promise<Standings> {
  const { guildId, userId } = player;
  const { account } = await play.peek(player);
  const own = allSaves(account).flatMap(({ name, scores }) =>
    boards.flatMap((each) => scores.get(each) ?? []).map((value) => ({ userId, name, value })),
  );
  const [best] = bestOfEach(own);

  const rivals = await findRivals(play.database, { guildId, boards }, userId);
  const leaders = await highestRivals(play.database, rivals, SHOWN * MAX_CAMPAIGNS);
  const top = bestOfEach([...own, ...leaders]).slice(0, SHOWN);
  const { campaigns, users, ahead } = await countRivals(play.database, rivals, best?.value ?? 0, COUNTED_CAMPAIGNS);
  const orMore = campaigns === COUNTED_CAMPAIGNS;
  return {
    top: top.map((row) => ({ ...row, rank: top.findIndex(({ value }) => value === row.value) + 1 })),
    mine: best && { rank: ahead + 1, value: best.value, orLower: orMore && ahead === users },
    total: users + (best ? 1 : 0),
    orMore,
  };
}

/** Whether any campaign begun under the old prices has a score. Each that has one has passed its first week. */
export async function hasOldScores(play: Play, guildId: string): Promise<boolean> {
  const boards = [false, true].map((helped) => boardOfMilestone("ganhos", "semana", { oldPrices: true, helped }));
  const tallies = await readTallies(play.database, guildId, boards);
  return [...tallies.values()].some(({ count }) => count > 0);
}
