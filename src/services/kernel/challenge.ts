// A run of the week's challenge is a save in a world of its own. Nothing from outside enters it, and nothing leaves.

import { z } from "zod";
import { CHALLENGE_WORLD } from "../../content/challenge/twists.ts";
import { activeGame, type Game, type Session } from "./game.ts";
import { definePart } from "./parts.ts";
import { type Account, activeSave, currentRun, type Save } from "./save.ts";

export const RUN_DAYS = 7;

/** `campaignId` is the campaign that the player left for it, and goes back to. */
export const runTerms = definePart(
  "run",
  z.object({ week: z.int(), campaignId: z.int().nullable() }),
  { week: 0, campaignId: null },
  "assume",
);

export function isChallenge({ world }: Pick<Save, "world">): boolean {
  return world.startsWith(CHALLENGE_WORLD);
}

export function isInChallenge({ account }: Session): boolean {
  return currentRun(account) !== undefined;
}

export function isFinishedRun(save: Save): boolean {
  return save.day > RUN_DAYS && isChallenge(save);
}

/** The account as it would be outside any run. */
export function outOfRun(account: Account): Account {
  const run = currentRun(account);
  return run ? { ...account, activeSaveId: runTerms.read(run).campaignId } : account;
}

/** As `activeGame`, but never a run: the farm that other players, admins and rewards deal with. */
export function activeCampaign(session: Session): Game | undefined {
  return activeGame(session, activeSave(outOfRun(session.account)));
}
