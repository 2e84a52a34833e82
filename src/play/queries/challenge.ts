import { boardOfChallenge, type Challenge } from "../../services/challenge/weeks.ts";
import { NO_SERVER, type PlayerKey } from "../../services/kernel/save.ts";
import type { Play } from "../play.ts";
import { type Standings, standings } from "./boards.ts";

/** Undefined in a DM: those who play alone share a server id, but no board. */
export async function challengeStandings(
  play: Play,
  player: PlayerKey,
  challenge: Challenge,
): Promise<Standings | undefined> {
  return player.guildId === NO_SERVER ? undefined : standings(play, player, boardOfChallenge(challenge));
}
