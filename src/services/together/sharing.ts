// A card that a player shows to their channel can be shown again only after a wait, so a double tap posts it once.
import { z } from "zod";
import { timestamp } from "../../content/phrase.ts";
import type { Session } from "../kernel/game.ts";
import { countIn, definePart } from "../kernel/parts.ts";
import { refuse } from "../kernel/refusal.ts";

const SHARE_AGAIN_MS = 10 * 60_000;

/** By card, when its wait ends. */
const waits = definePart("shareWaits", z.record(z.string(), z.number()), {}, "ignore");

/** Undefined if the card may be shared now. */
export function nextShareAt({ account, now }: Session, card: string): number | undefined {
  const at = countIn(waits.read(account), card);
  return at > now ? at : undefined;
}

export function countSharing(session: Session, card: string): void {
  const { account, now } = session;
  const at = nextShareAt(session, card);
  if (at !== undefined) refuse("justShared", { wait: timestamp(at) });
  const running = Object.entries(waits.read(account)).filter(([, endsAt]) => endsAt > now);
  waits.write(account, { ...Object.fromEntries(running), [card]: now + SHARE_AGAIN_MS });
}
