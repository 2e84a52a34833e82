// A run of the week's challenge is a save in a world of its own. Nothing from outside enters it, and nothing leaves.
import { activeGame, type Game, type Session } from "./game.ts";
import { activeSave, type Save } from "./save.ts";

/** What a run's world is stored under, before its twist's id. No pack can have such an id. */
export const CHALLENGE_WORLD = "desafio:";

export function isChallenge({ world }: Pick<Save, "world">): boolean {
  return world.startsWith(CHALLENGE_WORLD);
}

export function isInChallenge({ account }: Session): boolean {
  const save = activeSave(account);
  return save !== undefined && isChallenge(save);
}

/** As `activeGame`, but never a run: the farm that other players, admins and rewards deal with. */
export function activeCampaign(session: Session): Game | undefined {
  return isInChallenge(session) ? undefined : activeGame(session);
}
