import type { Caller } from "../play/caller.ts";
import type { Play } from "../play/play.ts";
import { confirmErasure, erase, hasErasureGrown, offerErasure } from "../services/account/erasure.ts";
import type { PlayerKey } from "../services/kernel/save.ts";
import { campaignsCalledOn, strikeOut } from "../services/neighbours/guestbook.ts";
import { countRecords, eraseRecords, ownersOf } from "../store/personal-data.ts";
import type { Write } from "./log.ts";
import { accountOnDisk, elsewhere } from "./personal-data.ts";

/** What erasing these accounts would delete. */
interface Holdings {
  readonly campaignIds: number[];
  copies: number;
  entries: number;
  /** Of their account, and their posts and answers. */
  parts: number;
}

async function holdingsOf(play: Play, players: readonly PlayerKey[]): Promise<Holdings> {
  const held: Holdings = { campaignIds: [], copies: 0, entries: 0, parts: 0 };
  for (const player of players) {
    const [{ saves, challenge, parts }, { copies, entries, posts }] = await Promise.all([
      accountOnDisk(play, player),
      countRecords(play.database, player),
    ]);
    held.campaignIds.push(...saves.map(({ id }) => id));
    held.parts += parts.size + (challenge ? 1 : 0) + posts;
    held.copies += copies;
    held.entries += entries;
  }
  return held;
}

export function erasingRecords(player: PlayerKey): Write {
  return (client) => eraseRecords(client, player);
}

/** It comes before the erasure, which deletes the list of the farms that they called on. */
async function leaveGuestbooks(play: Play, guest: PlayerKey): Promise<void> {
  const hosts = await ownersOf(play.database, campaignsCalledOn((await play.peek(guest)).account));
  await Promise.all(
    hosts.map((host) => {
      play.forget(host);
      return play.run([host], (session) => strikeOut(session, [guest.userId]));
    }),
  );
}

/** For an account other than the one that the command came from. */
export async function eraseAccount(play: Play, player: PlayerKey): Promise<void> {
  play.forget(player);
  await leaveGuestbooks(play, player);
  const { refusal } = await play.run([player], erase, { alongside: erasingRecords(player) });
  play.forget(player);
  if (refusal) throw refusal;
}

function holdsNothing({ campaignIds, copies, entries, parts }: Holdings): boolean {
  return campaignIds.length + copies + entries + parts === 0;
}

export interface ErasureOffer {
  readonly held: Holdings;
  /** How many other servers hold something on the user. */
  readonly servers: number;
  /** Undefined if there is nothing to erase. */
  readonly offer: number | undefined;
  /** Whether it takes the place of an offer that showed fewer campaigns. */
  readonly hasGrown: boolean;
}

/** Erases what the `confirmed` offer showed. Without one, or if there is more by now, it resolves to a new offer. */
export async function eraseOrOffer(
  user: Caller,
  everywhere: boolean,
  confirmed: number | undefined,
): Promise<ErasureOffer | "erased"> {
  const { play } = user.bot;
  const scope = everywhere ? "erase:everywhere" : "erase";
  const accountsElsewhere = await elsewhere(play, user.player);
  const others = everywhere ? accountsElsewhere : [];
  const held = await holdingsOf(play, [user.player, ...others]);
  const hasGrown = confirmed !== undefined && hasErasureGrown(await user.peek(), scope, confirmed, held.campaignIds);
  if (confirmed === undefined || hasGrown) {
    const offer = await user.transact((session) =>
      holdsNothing(held) ? undefined : offerErasure(session, scope, held.campaignIds),
    );
    return { held, servers: accountsElsewhere.length, offer, hasGrown };
  }
  // The account that holds the offer goes last, so that after a failure the same button finishes the job.
  for (const player of others) await eraseAccount(play, player);
  await leaveGuestbooks(play, user.player);
  await user.transact((session) => confirmErasure(session, scope, confirmed), erasingRecords(user.player));
  play.forget(user.player);
  return "erased";
}
