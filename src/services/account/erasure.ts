// Erasing keeps an admin's bar and today's caps. Otherwise it would be a way to lift them.
import { RESET_NEWS } from "../admin/reset-news.ts";
import { dayCountedBy } from "../kernel/daily.ts";
import { realDay, type Session } from "../kernel/game.ts";
import type { Parts } from "../kernel/parts.ts";
import { barred } from "./admission.ts";

export function erase(session: Session): void {
  const { account } = session;
  const wasBarred = barred.read(account);
  account.saves = [];
  account.activeSaveId = null;
  account.parts = new Map([...account.parts].filter(([, part]) => (dayCountedBy(part) ?? -1) >= realDay(session)));
  if (wasBarred) barred.write(account, true);
}

/** Whether an account holds nothing but the caps of days gone by, and news of a reset that is past undoing. */
export function isSpent(parts: Parts, today: number): boolean {
  return [...parts].every(([name, part]) => name === RESET_NEWS || (dayCountedBy(part) ?? today) < today);
}
