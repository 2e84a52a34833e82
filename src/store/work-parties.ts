// A server's work parties, a row a week. They name nobody, and outlast the campaigns that gave to them.
import type { WorkParty } from "../services/kernel/work-party.ts";
import type { Gift } from "../services/work-party/giving.ts";
import type { Client, Database } from "./database.ts";

type WorkPartyRow = Readonly<Record<keyof WorkParty, number | bigint | null>>;

function partyOf(row: WorkPartyRow): WorkParty {
  const fields = Object.entries(row).filter(([name]) => name !== "guildId");
  return Object.fromEntries(fields.map(([name, value]) => [name, value === null ? null : Number(value)])) as WorkParty;
}

/** The latest two, the newest first. */
export async function readWorkParties(database: Database, guildId: string): Promise<WorkParty[]> {
  const rows = await database.read(
    (client) =>
      client.$queryRaw<
        WorkPartyRow[]
      >`SELECT * FROM "WorkParty" WHERE "guildId" = ${guildId} ORDER BY "week" DESC LIMIT 2`,
  );
  return rows.map(partyOf);
}

/** Adds to what is on disk, so that gifts made at the same time all count. The week's first opens its row. */
export async function addGift(client: Client, guildId: string, gift: Gift): Promise<WorkParty> {
  const { party, piles, at } = gift;
  const helpers = Number(gift.isNewHelper);
  const earlyHelpers = at < party.earlyUntil ? helpers : 0;
  const [row] = await client.$queryRaw<[WorkPartyRow]>`
    INSERT INTO "WorkParty" ("guildId", "week", "project", "target", "carried", "earlyUntil", "helpers", "earlyHelpers",
      "farming", "gathering", "fishing", "mining", "anything")
    VALUES (${guildId}, ${party.week}, ${party.project}, ${party.target}, ${party.carried}, ${party.earlyUntil},
      ${helpers}, ${earlyHelpers}, ${piles.farming}, ${piles.gathering}, ${piles.fishing}, ${piles.mining}, ${piles.anything})
    ON CONFLICT ("guildId", "week") DO UPDATE SET
      "helpers" = "WorkParty"."helpers" + excluded."helpers",
      "earlyHelpers" = "WorkParty"."earlyHelpers" + excluded."earlyHelpers",
      "farming" = "WorkParty"."farming" + excluded."farming",
      "gathering" = "WorkParty"."gathering" + excluded."gathering",
      "fishing" = "WorkParty"."fishing" + excluded."fishing",
      "mining" = "WorkParty"."mining" + excluded."mining",
      "anything" = "WorkParty"."anything" + excluded."anything"
    RETURNING *`;
  return partyOf(row);
}

export async function markFinished(client: Client, guildId: string, { week, finishedAt }: WorkParty): Promise<void> {
  await client.workParty.updateMany({ where: { guildId, week }, data: { finishedAt } });
}
