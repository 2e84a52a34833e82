import { expect, test } from "vitest";
import { undoableResets, undoReset } from "../../src/admin/resets.ts";
import { unheardResets } from "../../src/services/admin/reset-news.ts";
import { findSpentAccounts } from "../../src/store/purges.ts";
import { begin, keyFor, openPlay, reset } from "../support/play.ts";

const [ana, bia, admin] = [1, 2, 3].map((user) => keyFor(user));
const { guildId } = admin;
const DAMAGED = ['{"resetNews":', "null", "7", "[]"];

test.each(DAMAGED)("parts stored as %s stop neither a reset nor its undo, and are left as they are", async (parts) => {
  const { play } = await openPlay();
  const { database } = play;
  for (const player of [ana, bia]) await play.run([player], (session) => begin(session));
  await database.write((client) => client.account.updateMany({ where: ana, data: { parts } }));

  await reset(play, admin, {});
  const [{ id }] = await undoableResets(play, guildId);
  expect(await undoReset(play, admin, id)).toEqual({ campaigns: 2, skipped: [] });
  expect(unheardResets((await play.peek(bia)).account).map(({ kind }) => kind)).toEqual(["reset", "undo"]);
  expect(await database.read((client) => client.account.findFirst({ where: ana }))).toMatchObject({ parts });
});

test("housekeeping keeps the accounts that it cannot read, and goes on to the rest", async () => {
  const { database } = (await openPlay()).play;
  const data = [...DAMAGED, "{}"].map((parts, index) => ({ guildId, userId: `${index}`, version: 1, parts }));
  await database.read((client) => client.account.createMany({ data }));
  const { spent } = await findSpentAccounts(database, { guildId: "", userId: "" }, 0);
  expect(spent).toMatchObject([{ parts: "{}" }]);
});
