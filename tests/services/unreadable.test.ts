import { expect, test } from "vitest";
import { achieve, featsOf } from "../../src/services/feats/feats.ts";
import { StoredPart } from "../../src/services/kernel/parts.ts";
import { countToday } from "../../src/services/kernel/today.ts";
import { doWhatIsReadable } from "../../src/services/kernel/unreadable.ts";
import { player } from "../support/player.ts";

function winThenCount(game) {
  achieve(game, { kind: "arena", id: "arena" });
  countToday(game, "wins", "arena");
}

test.each([
  ["is kept with its post", '{"day":0,"counts":{}}', 1],
  ["is dropped with its post if the step then needs an unreadable part", "?", 0],
])("a step's feat %s", (_, today, count) => {
  const ana = player({ settings: { square: "20" } });
  ana.save.parts = new Map([...ana.save.parts, ["today", new StoredPart(today)]]);
  ana.do(doWhatIsReadable, [winThenCount]);
  expect([featsOf(ana.save).length, ana.session.account.outbox?.length ?? 0]).toEqual([count, count]);
});
