import { challengeOfWeek } from "../../services/challenge/weeks.ts";
import type { Session } from "../../services/kernel/game.ts";
import { thisWeek } from "../../services/kernel/real-dates.ts";
import { isOn } from "../../services/kernel/switches.ts";
import { countApplause } from "../../store/applause.ts";
import type { Play } from "../play.ts";
import type { Standing } from "./boards.ts";
import { challengeStandings } from "./challenge.ts";

/** What a letter tells that is not in its reader's own account. */
export interface Hearsay {
  readonly applause: number;
  readonly challengeLeader: Standing | undefined;
}

export async function hearsayFor(play: Play, session: Session, since: number): Promise<Hearsay> {
  const { account } = session;
  const challenge = challengeOfWeek(thisWeek(session).index);
  const [applause, board] = await Promise.all([
    isOn(session, "feats") ? countApplause(play.database, account, since) : 0,
    isOn(session, "challenge") ? challengeStandings(play, account, challenge) : undefined,
  ]);
  return { applause, challengeLeader: board?.top[0] };
}
