import { MAX_CAMPAIGNS } from "../services/account/campaigns.ts";
import type { PlayerKey } from "../services/save.ts";
import { highestScores, type ScoreRow } from "../store/scores.ts";
import type { Play } from "./play.ts";
import { RecentReads } from "./recent-reads.ts";

const SHOWN = 10;
/** Enough rows for those shown, however many campaigns each has, and as many reset ones. Read anew each time. */
const HEAD_ROWS = 2 * SHOWN * MAX_CAMPAIGNS;
/** Ranks and totals are counted this far down, so that a board costs the same in a server of any size. */
const COUNTED_ROWS = 1000;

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

const counted = new RecentReads<ScoreRow[]>();

/** Of rows that come highest first. */
function bestOfEach(rows: readonly ScoreRow[]): ScoreRow[] {
  const seen = new Set<string>();
  return rows.filter(({ userId }) => !seen.has(userId) && seen.add(userId));
}

/** One line a user, for their best campaign. Ties share a rank. */
export async function standings(play: Play, player: PlayerKey, board: string): Promise<Standings> {
  const { guildId, userId } = player;
  const read = (limit: number, countingReset: boolean): ReturnType<typeof highestScores> =>
    highestScores(play.database, { guildId, board }, limit, { countingReset });
  const { rows: head, floor } = await read(HEAD_ROWS, true);
  const readDeeper = async (): Promise<ScoreRow[]> => (await read(COUNTED_ROWS, false)).rows;
  const deeper = floor === undefined ? [] : await counted.get(play, `${guildId}:${board}`, readDeeper);
  const others = bestOfEach([...head, ...deeper.filter(({ value }) => value <= (floor ?? 0))]).filter(
    (row) => row.userId !== userId,
  );

  const { account } = await play.peek(player);
  const own = account.saves.flatMap(({ name, scores }) => {
    const value = scores.get(board);
    return value === undefined ? [] : [{ userId, name, value }];
  });
  const [best] = own.sort((a, b) => b.value - a.value);
  const ahead = best ? others.filter(({ value }) => value > best.value).length : 0;
  const all = best ? others.toSpliced(ahead, 0, best) : others;
  const orMore = deeper.length === COUNTED_ROWS;
  return {
    top: all.slice(0, SHOWN).map((row) => ({ ...row, rank: all.findIndex(({ value }) => value === row.value) + 1 })),
    mine: best && { rank: ahead + 1, value: best.value, orLower: orMore && ahead === others.length },
    total: all.length,
    orMore,
  };
}
