// A user's id in other players' parts: news, guestbooks, today's calls, trades and open confirmations.
// No index leads from the id to those, so an erasure cannot find them, and housekeeping reads them all instead.
import type { PlayerKey } from "../services/kernel/save.ts";
import type { Client, Database } from "./database.ts";
import { type Range, within } from "./ranges.ts";

/** It has no campaign, and so is shown as "somebody". */
const NOBODY = "0";
/** A stored field with one user's id or a list of them. An offer is JSON within JSON, so its quotes are escaped. */
const NAMING_FIELD = /(?:userIds?|setBy|favoured|noted|"user","id)\\?":(?:\\?"\d+|\[[^\]]*)/g;

/** One part of a campaign or, with no name, all those of an account. */
interface PartRow extends PlayerKey {
  readonly saveId: bigint;
  readonly name: string;
  readonly json: string;
}

/** A row that has changed since it was read is left for the next round. */
async function rewrite(client: Client, { guildId, userId, ...part }: PartRow, json: string): Promise<void> {
  const version = { increment: 1 };
  if (part.name === "") {
    await client.account.updateMany({ where: { guildId, userId, parts: part.json }, data: { parts: json, version } });
  } else {
    await client.save.updateMany({ where: { id: part.saveId }, data: { version } });
    await client.savePart.updateMany({ where: part, data: { json } });
  }
}

/** Takes those who have no campaign, not even a reset one, out of a range's parts. It yields each change's owner. */
export async function* forgetLeavers(database: Database, range: Range): AsyncGenerator<PlayerKey> {
  const rows = await database.read(
    (client) => client.$queryRaw<PartRow[]>`
      SELECT "guildId", "userId", "saveId", "SavePart"."name", "json" FROM "Save" JOIN "SavePart" ON "saveId" = "id"
      WHERE ${within(range)} AND "SavePart"."name" IN ('notices', 'guestbook')
      UNION ALL SELECT "guildId", "userId", 0, '', "parts" FROM "Account" WHERE ${within(range)}`,
  );
  const named = new Set(rows.flatMap(({ json }) => json.match(NAMING_FIELD)?.join().match(/\d+/g) ?? []));
  const where = { guildId: range.guildId, userId: { in: [...named] } };
  const saves = await database.read((client) => client.save.findMany({ where, select: { userId: true } }));
  const playing = new Set(saves.map(({ userId }) => userId));
  const withoutLeavers = (field: string): string => field.replace(/\d+/g, (id) => (playing.has(id) ? id : NOBODY));
  for (const row of rows) {
    const json = row.json.replace(NAMING_FIELD, withoutLeavers);
    if (json === row.json) continue;
    await database.write((client) => rewrite(client, row, json));
    yield row;
  }
}

/** The next server that has an account. To list them all at once would read every account in one statement. */
export async function guildAfter(database: Database, gt: string): Promise<string | undefined> {
  const query = { where: { guildId: { gt } }, orderBy: { guildId: "asc" }, select: { guildId: true } } as const;
  return (await database.read((client) => client.account.findFirst(query)))?.guildId;
}
