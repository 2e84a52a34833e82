import { expect, test } from "vitest";
import { Membership } from "../../src/discord/membership.ts";
import { createLog } from "../../src/log.ts";
import { readRemovals } from "../../src/store/membership.ts";
import { begin, keyFor, openPlay } from "../support/play.ts";

test("a server that added the commands without the bot is not counted as gone while it plays", async () => {
  const { play, database } = await openPlay();
  const { guildId } = keyFor(1);
  await play.run([keyFor(1)], begin);
  const membership = new Membership(play, 1, createLog("silent"));
  async function removedAfter(t, d) {
    membership.note({ t, d }, 0);
    await membership.settle();
    return [...(await readRemovals(database)).keys()];
  }
  for (let connections = 0; connections < 2; connections++) {
    expect(await removedAfter("READY", { guilds: [] })).toEqual([guildId]);
    expect(await removedAfter("INTERACTION_CREATE", { guild_id: guildId })).toEqual([]);
  }
});
