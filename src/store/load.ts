import type { Skill } from "../content/vocabulary.ts";
import type { Prisma } from "../generated/prisma/client.ts";
import { StoredPart } from "../services/parts.ts";
import { type Account, NOTHING, newAccount, type PlayerKey, type Save } from "../services/save.ts";
import { batched } from "./batcher.ts";
import { MAX_BATCH } from "./commit.ts";
import type { Client, Database } from "./database.ts";

export const WHOLE_SAVE = {
  skills: true,
  inventory: true,
  plantings: true,
  listings: true,
  scores: true,
  parts: true,
} satisfies Prisma.SaveInclude;

function mapOf<Row, Key, Value>(rows: readonly Row[], entry: (row: Row) => [Key, Value]): ReadonlyMap<Key, Value> {
  return rows.length === 0 ? NOTHING : new Map(rows.map(entry));
}

const numberOrNull = (value: bigint | null): number | null => (value === null ? null : Number(value));

export function saveFrom(row: Prisma.SaveGetPayload<{ include: typeof WHOLE_SAVE }>): Save {
  const { version, name, world, region, place, day, minute, pace, speed, energy, gold, seed } = row;
  return {
    id: Number(row.id),
    version,
    name,
    world,
    region,
    place,
    day,
    minute,
    clockAt: numberOrNull(row.clockAt),
    pace,
    speed,
    energy,
    gold,
    earned: Number(row.earned),
    seed,
    random: row.random.split(",").map(Number),
    recentInteractions: row.recentInteractions === "" ? [] : row.recentInteractions.split(","),
    skills: mapOf(row.skills, ({ skill, points }) => [skill as Skill, points]),
    inventory: mapOf(row.inventory, ({ item, count }) => [item, count]),
    plantings: mapOf(row.plantings, ({ saveId: _, plot, ...planting }) => [plot, planting]),
    listings: mapOf(row.listings, ({ number, item, count, unitPrice }) => [number, { item, count, unitPrice }]),
    scores: mapOf(row.scores, ({ board, value }) => [board, Number(value)]),
    parts: mapOf(row.parts, (part) => [part.name, new StoredPart(part.json)]),
  };
}

export function keyOf({ guildId, userId }: PlayerKey): string {
  return `${guildId}:${userId}`;
}

/** The accounts that exist, by `keyOf`, each with its campaigns. */
export async function readAccounts(client: Client, players: readonly PlayerKey[]): Promise<Map<string, Account>> {
  const rows = await client.account.findMany({
    where: { OR: players.map(({ guildId, userId }) => ({ guildId, userId })) },
    include: { saves: { where: { resetId: null }, include: WHOLE_SAVE, orderBy: { id: "asc" } } },
  });
  return new Map(
    rows.map(({ guildId, userId, version, activeSaveId, saves, parts }) => [
      keyOf({ guildId, userId }),
      {
        guildId,
        userId,
        version,
        activeSaveId: numberOrNull(activeSaveId),
        saves: saves.map(saveFrom),
        parts: mapOf(Object.entries(JSON.parse(parts)), ([name, part]) => [name, new StoredPart(JSON.stringify(part))]),
      },
    ]),
  );
}

/** Somebody who has never played gets an empty account. Loads that come together share their queries. */
export type Load = (player: PlayerKey) => Promise<Account>;

export function createLoad(database: Database): Load {
  return batched<PlayerKey, Account>(MAX_BATCH, async (jobs) => {
    const players = jobs.map((job) => job.input);
    const accounts = await database.read((client) => readAccounts(client, players));
    for (const { input, resolve } of jobs) resolve(accounts.get(keyOf(input)) ?? newAccount(input));
  });
}
