// How large a week's building is, and how far it has come.
import { LIVELIHOODS, landmarkOf } from "../../content/landmarks.ts";
import { DAY_MS, type Session } from "../kernel/game.ts";
import { projectsFinished } from "../kernel/landmarks.ts";
import { thisWeek } from "../kernel/real-dates.ts";
import type { Pile, WorkParty } from "../kernel/work-party.ts";

const POINTS_PER_HELPER = 70;
const LEAST_TARGET = 90;
/** Each of a landmark's three livelihoods must bring this share of it. Any goods will do for the rest. */
const LIVELIHOOD_SHARE = 0.2;

export const PILES = [...LIVELIHOODS, "anything"] as const satisfies Pile[];
export type Points = Record<Pile, number>;

export function noPoints(): Points {
  return { farming: 0, gathering: 0, fishing: 0, mining: 0, anything: 0 };
}

function sumOfPiles(party: WorkParty): number {
  return PILES.reduce((sum, pile) => sum + party[pile], 0);
}

interface PileNeed {
  readonly pile: Pile;
  readonly given: number;
  readonly wanted: number;
}

export function progressOf(party: WorkParty): { points: number; target: number; needs: PileNeed[] } {
  const target = Math.max(party.target, POINTS_PER_HELPER * party.earlyHelpers);
  // What was carried over keeps its share of the whole, so that no wall comes down when the crew grows.
  const carried = Math.floor((party.carried * target) / party.target);
  const { livelihoods } = landmarkOf(party.project);
  const share = Math.floor((target - carried) * LIVELIHOOD_SHARE);
  const need = (pile: Pile, wanted: number): PileNeed => ({ pile, wanted, given: Math.min(wanted, party[pile]) });
  const needs = [
    ...livelihoods.map((livelihood) => need(livelihood, share)),
    need("anything", target - carried - share * livelihoods.length),
  ].filter(({ wanted }) => wanted > 0);
  const points = party.finishedAt === null ? needs.reduce((sum, { given }) => sum + given, carried) : target;
  return { points, target, needs };
}

export function isReadyToOpen(party: WorkParty): boolean {
  const { points, target } = progressOf(party);
  return party.finishedAt === null && points >= target;
}

/** From 0 to 1. */
export function shareBuilt(party: WorkParty): number {
  const { points, target } = progressOf(party);
  return points / target;
}

/**
 * What a week leaves to the next, whose building takes `target` points: the same share of an unfinished building, and
 * whatever its piles had no room for. Gifts made at the same moment can overfill one.
 */
function pointsLeftBy(party: WorkParty, target: number): number {
  const { points, target: targetThen, needs } = progressOf(party);
  const built = party.finishedAt === null ? Math.ceil((points * target) / targetThen) : 0;
  const used = needs.reduce((sum, { given }) => sum + given, 0);
  return Math.min(target - 1, built + sumOfPiles(party) - used);
}

/**
 * This week's party, or the one that the week's first gift will open, sized to last week's helpers. Setting the system
 * clock back reopens no earlier week.
 */
export function partyNow(session: Pick<Session, "server" | "now">): WorkParty {
  const [latest] = session.server.workParties ?? [];
  const week = thisWeek(session).index;
  if (latest && latest.week >= week) return latest;
  const target = Math.max(LEAST_TARGET, POINTS_PER_HELPER * (latest?.week === week - 1 ? latest.helpers : 0));
  return {
    week,
    project: projectsFinished(session),
    target,
    carried: latest ? pointsLeftBy(latest, target) : 0,
    ...noPoints(),
    helpers: 0,
    earlyHelpers: 0,
    earlyUntil: Math.floor(session.now) + DAY_MS,
    finishedAt: null,
  };
}

/** The latest two parties, once `changed` is among them. Commits that end together can be heard of in any order. */
export function withParty(parties: readonly WorkParty[], changed: WorkParty): WorkParty[] {
  const known = parties.find(({ week }) => week === changed.week);
  const newer = known && sumOfPiles(known) > sumOfPiles(changed) ? known : changed;
  return [newer, ...parties.filter((party) => party !== known)].sort((a, b) => b.week - a.week).slice(0, 2);
}
