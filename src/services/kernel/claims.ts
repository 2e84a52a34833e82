// Rewards that are paid once a period. A claim is on the account, so a new campaign or a reset renews none.
import { z } from "zod";
import type { Session } from "./game.ts";
import { definePart } from "./parts.ts";
import type { Period } from "./real-dates.ts";

export const CLAIMS = "claims";

const schema = z.object({
  /** When the latest claim that was dropped ended. Setting the system clock back reopens nothing before it. */
  closedAt: z.int(),
  endsAt: z.record(z.string(), z.int()),
});
const claims = definePart(CLAIMS, schema, { closedAt: 0, endsAt: {} }, "assume");

const keyOf = (name: string, { index }: Period): string => `${name}:${index}`;

/** A period that has ended counts as claimed. */
export function isClaimed({ account, now }: Session, name: string, period: Period): boolean {
  const { closedAt, endsAt } = claims.read(account);
  return period.endsAt <= Math.max(now, closedAt) || Object.hasOwn(endsAt, keyOf(name, period));
}

/** Whether this is the first claim of its period, and so should be paid. */
export function claim(session: Session, name: string, period: Period): boolean {
  if (isClaimed(session, name, period)) return false;
  claims.edit(session.account, (held) => {
    held.endsAt[keyOf(name, period)] = period.endsAt;
    for (const [key, end] of Object.entries(held.endsAt)) {
      if (end > session.now) continue;
      held.closedAt = Math.max(held.closedAt, end);
      delete held.endsAt[key];
    }
  });
  return true;
}

/** Whether the stored part holds a claim that is still in its period. */
export function holdsOpenClaim(part: unknown, now: number): boolean {
  // A part that no rule has read yet is still stored text, which its `toJSON` parses.
  const held = schema.safeParse(JSON.parse(JSON.stringify(part))).data;
  return Object.values(held?.endsAt ?? {}).some((end) => end > now);
}
