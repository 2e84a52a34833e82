// Caps by the real day. They are on the account, so that a new campaign renews none of them.
import { z } from "zod";
import { realDay, type Session } from "./game.ts";
import { definePart, type Frozen } from "./parts.ts";

export interface DailyPart<T> {
  read(session: Session): Frozen<T>;
  write(session: Session, value: Frozen<T>): void;
}

/** A part that each new day turns into `renewed`. Setting the system clock back renews nothing. */
export function defineDailyPart<T extends object>(
  name: string,
  schema: z.ZodType<T>,
  initial: NoInfer<T>,
  renewed: (earlier: Frozen<T>) => Frozen<T> = () => initial as Frozen<T>,
): DailyPart<T> {
  const part = definePart(name, z.object({ realDay: z.int(), value: schema }), { realDay: 0, value: initial });
  return {
    read(session) {
      const stored = part.read(session.account);
      return stored.realDay >= realDay(session) ? stored.value : renewed(stored.value);
    },
    write(session, value) {
      part.write(session.account, { realDay: Math.max(part.read(session.account).realDay, realDay(session)), value });
    },
  };
}

/** The day that a stored part counts, if it is a daily one. */
export function dayCountedBy(part: unknown): number | undefined {
  return JSON.parse(JSON.stringify(part))?.realDay;
}
