// A record is a feat when it takes a board's first place from another player. A rule cannot read the board, so it
// leaves a contender, which is settled once the rivals' best has been looked up.

import { z } from "zod";
import { claim, isClaimed } from "../kernel/claims.ts";
import type { Game } from "../kernel/game.ts";
import { definePart, type Frozen } from "../kernel/parts.ts";
import { thisDay, thisWeek } from "../kernel/real-dates.ts";
import type { Save } from "../kernel/save.ts";
import { doWhatIsReadable } from "../kernel/unreadable.ts";
import { awardCard, type Feat, featSchema, makesFeats } from "./feats.ts";

const contenderSchema = z.object({ board: z.string(), value: z.int(), before: z.int(), feat: featSchema });
export type Contender = Frozen<z.output<typeof contenderSchema>>;

const contender = definePart("recordContender", contenderSchema.nullable(), null, "ignore");

/** One record a day, and one a week on any board, so that two rivals taking turns do not fill the square. */
function isTooSoon(game: Game, board: string): boolean {
  return isClaimed(game, "record", thisDay(game)) || isClaimed(game, `record:${board}`, thisWeek(game));
}

/** Call it before the score is raised, and only for a result that is remarkable in any server. */
export function contendForRecord(game: Game, board: string, value: number, feat: Omit<Feat, "id" | "amount">): void {
  const before = Math.max(0, ...game.account.saves.map(({ scores }) => scores.get(board) ?? 0));
  if (value <= before || !makesFeats(game) || isTooSoon(game, board)) return;
  const earlier = contenderOf(game.save);
  // Two steps in one action are measured from where the first began.
  const from = earlier?.board === board ? earlier.before : before;
  contender.write(game.save, { board, value, before: from, feat: { ...feat, id: board, amount: value } });
}

export function contenderOf(save: Save): Contender | undefined {
  return contender.read(save) ?? undefined;
}

/** `rivalsBest` is undefined if nobody else is on that board. */
export function settleRecord(game: Game, board: string, rivalsBest: number | undefined): void {
  const waiting = contenderOf(game.save);
  if (waiting?.board !== board) return;
  contender.clear(game.save);
  const takesTheLead = rivalsBest !== undefined && waiting.before <= rivalsBest && rivalsBest < waiting.value;
  if (!takesTheLead) return;
  doWhatIsReadable(game, [
    () => {
      claim(game, "record", thisDay(game));
      claim(game, `record:${board}`, thisWeek(game));
      // There is a board for every fish, and their records would outnumber all the other feats together.
      const isNews = waiting.feat.kind !== "fishRecord" || claim(game, "fishRecordPost", thisWeek(game));
      awardCard(game, waiting.feat, { isNews });
    },
  ]);
}
