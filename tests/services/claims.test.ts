import { expect, test } from "vitest";
import { erase, isSpent } from "../../src/services/account/erasure.ts";
import { claim } from "../../src/services/kernel/claims.ts";
import { thisDay, thisMonth, thisWeek } from "../../src/services/kernel/real-dates.ts";
import { player } from "../support/player.ts";

const DAY = 86_400;
const claimOf = (period) => (session) => claim(session, "prize", period(session));

test("periods end at midnight UTC, weeks on a Monday, and February when it does", () => {
  const instant = { now: Date.UTC(2028, 1, 23, 23, 59) };
  expect([thisDay, thisWeek, thisMonth].map((period) => period(instant).endsAt)).toEqual([
    Date.UTC(2028, 1, 24),
    Date.UTC(2028, 1, 28),
    Date.UTC(2028, 2, 1),
  ]);
});

test("a reward is paid once a period, and setting the clock back reopens none", () => {
  const ana = player();
  const paid = [0, 0, DAY, -DAY, DAY].map((seconds) => {
    ana.wait(seconds);
    return ana.do(claimOf(thisDay));
  });
  expect(paid).toEqual([true, false, true, false, false]);
});

test("an erasure keeps a claim and nothing else, until its period ends", () => {
  const ana = player();
  ana.do(claimOf(thisWeek));
  ana.do(erase);
  const { parts } = ana.session.account;
  const monday = thisDay(ana.session).index;
  expect([...parts.keys()]).toEqual(["claims"]);
  expect(claimOf(thisWeek)(ana.session)).toBe(false);
  expect([isSpent(parts, monday + 6), isSpent(parts, monday + 7)]).toEqual([false, true]);
});
