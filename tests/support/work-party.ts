import type { Play } from "../../src/play/play.ts";
import type { WorkParty } from "../../src/services/kernel/work-party.ts";
import { partyNow } from "../../src/services/work-party/progress.ts";

/** Stores this week's party with some fields changed, as if others had been at work. */
export async function arrangeParty(play: Play, guildId: string, fields: Partial<WorkParty>): Promise<void> {
  const party = partyNow({ server: await play.servers.get(guildId), now: play.now() });
  const data = { ...party, earlyUntil: 0, helpers: 2, ...fields, guildId };
  await play.database.write(async (client) => {
    await client.workParty.deleteMany({ where: { guildId, week: data.week } });
    await client.workParty.createMany({ data });
  });
  play.servers.forget(guildId);
}
