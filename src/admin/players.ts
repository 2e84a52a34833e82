// What an admin does to one player.
import type { Entry } from "../content/lookup.ts";
import { type Phrase, phrase } from "../content/phrase.ts";
import type { Caller } from "../play/caller.ts";
import { barred, setBarred } from "../services/account/admission.ts";
import { describeAmount, giveGoods, requireTheirGame, takeGoods } from "../services/admin/goods.ts";
import type { Game, Session } from "../services/kernel/game.ts";
import { logEntry } from "./log.ts";

export interface Grant {
  readonly deed: "gave" | "took";
  readonly good: Entry;
  readonly count: number;
}

/** Runs a rule on a player, who may be the admin, and logs it in the same commit. Resolves to that player's session. */
function changePlayer(admin: Caller, userId: string, told: Phrase, rule: (theirs: Session) => void): Promise<Session> {
  return admin.together(
    userId === admin.player.userId ? [] : [userId],
    (mine, theirs = mine) => {
      rule(theirs);
      return theirs;
    },
    logEntry(admin.bot.play, admin.player, told, userId),
  );
}

export async function moveGoods(admin: Caller, theirs: Game, { deed, good, count }: Grant): Promise<Game> {
  const told = phrase(`admin.log.${deed}`, { goods: describeAmount(theirs, good, count) });
  const move = deed === "gave" ? giveGoods : takeGoods;
  return requireTheirGame(
    await changePlayer(admin, theirs.account.userId, told, (session) => move(requireTheirGame(session), good, count)),
  );
}

/** Without `wanted`, it toggles the bar. */
export async function setBar(
  admin: Caller,
  userId: string,
  wanted: boolean | undefined,
): Promise<{ theirs: Session; hasChanged: boolean }> {
  const before = await admin.peek(userId);
  const wasBarred = barred.read(before.account);
  if (wanted === wasBarred) return { theirs: before, hasChanged: false };
  const told = phrase(wasBarred ? "admin.log.readmitted" : "admin.log.barred");
  const theirs = await changePlayer(admin, userId, told, (session) => setBarred(session, !wasBarred));
  return { theirs, hasChanged: true };
}
