// What a server's work parties have built. It is held with the server's settings, so that reading it costs no query.
import { landmarkOf } from "../../content/landmarks.ts";
import type { Perk } from "../../content/vocabulary.ts";
import { isChallenge } from "./challenge.ts";
import { DAY_MS, type Game, type Session } from "./game.ts";
import { isOn } from "./switches.ts";
import type { WorkParty } from "./work-party.ts";

const PERK_MS = 7 * DAY_MS;

export function projectsFinished({ server }: Pick<Session, "server">): number {
  const [latest] = server.workParties ?? [];
  return latest ? latest.project + Number(latest.finishedAt !== null) : 0;
}

export function perkEndsAt({ finishedAt }: Pick<WorkParty, "finishedAt">): number {
  return finishedAt === null ? 0 : finishedAt + PERK_MS;
}

/** Two can overlap, when a week's building is finished earlier in its week than the one before. */
export function partiesGivingPerks(session: Session): WorkParty[] {
  if (!isOn(session, "workParty")) return [];
  return (session.server.workParties ?? []).filter((party) => session.now < perkEndsAt(party));
}

export function landmarkPerk(game: Game, name: Perk): number {
  if (!game.server.workParties?.length || isChallenge(game.save)) return 0;
  return partiesGivingPerks(game).reduce((sum, { project }) => sum + (landmarkOf(project).perks[name] ?? 0), 0);
}
