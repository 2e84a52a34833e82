// Starting a run, leaving it and coming back to it.
import { CHALLENGE_WORLD } from "../../content/challenge/twists.ts";
import { TWIST_UPGRADE, worldOfTwist } from "../../content/challenge/world.ts";
import { FARM } from "../../content/vocabulary.ts";
import { activate, newSave } from "../account/campaigns.ts";
import { copyLook } from "../home/identity.ts";
import { activeCampaign, isFinishedRun, isInChallenge, outOfRun, runTerms } from "../kernel/challenge.ts";
import { DAWN } from "../kernel/clock.ts";
import { type Game, gameOf, record, type Session } from "../kernel/game.ts";
import { assets } from "../kernel/perks.ts";
import { thisWeek } from "../kernel/real-dates.ts";
import { refuse } from "../kernel/refusal.ts";
import { type Account, activeSave, currentRun, type Save } from "../kernel/save.ts";
import { isOn, requireOn } from "../kernel/switches.ts";
import { isReadyFor } from "../together/company.ts";
import { challengeOfWeek, diceOf, weekOfBoard } from "./weeks.ts";

/** The run that a new one would throw away: begun, and not finished. */
export function runUnderWay({ challenge: run }: Account): Save | undefined {
  return run && !isFinishedRun(run) && (run.day > 1 || run.minute > DAWN) ? run : undefined;
}

/** The run to ask about before a new one ends it, unless it is the `agreed` one. Typing the command ends one that was left. */
export function runToConfirm(session: Session, agreed: number | undefined): Save | undefined {
  const run = runUnderWay(session.account);
  const mayBeASlip = isInChallenge(session) || session.trigger.tapped;
  return mayBeASlip && run?.id !== agreed ? run : undefined;
}

function enter(session: Session, run: Save, week: number): Game {
  const campaignId = activeSave(outOfRun(session.account))?.id ?? null;
  runTerms.write(run, { week, campaignId });
  activate(session, run);
  session.account.challenge = run;
  return gameOf(session, run);
}

/** Replaces the last run, but for the best scores of this week and the last. `displayName` is for a user with no farm. */
export function startRun(session: Session, displayName: string): Game {
  requireOn(session, "challenge");
  const { account } = session;
  const { week, twist } = challengeOfWeek(thisWeek(session).index);
  const world = worldOfTwist(twist);
  const farm = activeCampaign(session)?.save;
  const run: Save = {
    ...newSave(session, { name: farm?.name ?? displayName, world, region: world.regions.require(FARM) }),
    ...diceOf(account.guildId, week),
    world: CHALLENGE_WORLD + twist.id,
    scores: new Map([...(account.challenge?.scores ?? [])].filter(([board]) => weekOfBoard(board) >= week - 1)),
  };
  assets.write(run, { upgrades: [TWIST_UPGRADE, ...twist.upgrades], professions: [], worn: {} });
  if (farm) copyLook(farm, run);
  return enter(session, run, week);
}

export function resumeRun(session: Session): Game {
  requireOn(session, "challenge");
  const run = session.account.challenge ?? refuse("noRun");
  return enter(session, run, runTerms.read(run).week);
}

export function requireOutOfRun(session: Session): void {
  if (isInChallenge(session)) refuse("notInRun");
}

/** Outside a run it always passes. */
export function requireRunOpen(session: Session): void {
  const run = currentRun(session.account);
  if (!run) return;
  requireOn(session, "challenge");
  if (isFinishedRun(run)) refuse("runOver");
}

/** The run is kept as it stands, until the next one starts. */
export function leaveRun(session: Session): void {
  const { account } = session;
  if (!isInChallenge(session)) refuse("noRun");
  account.activeSaveId = activeSave(outOfRun(account))?.id ?? null;
  record(session, runUnderWay(account) ? "runSetAside" : "runLeft");
}

export function isChallengeSuggested(game: Game): boolean {
  return isOn(game, "challenge") && !isInChallenge(game) && isReadyFor(game, "challenge");
}
