import { groupBy } from "../content/group-by.ts";
import type { Skill } from "../content/vocabulary.ts";
import type { Prisma } from "../generated/prisma/client.ts";
import { isChallenge } from "../services/kernel/challenge.ts";
import { StoredPart } from "../services/kernel/parts.ts";
import { type Account, NOTHING, newAccount, type PlayerKey, type Save } from "../services/kernel/save.ts";
import { batched } from "./batcher.ts";
import { MAX_BATCH } from "./commit.ts";
import type { Database, Dialect } from "./database.ts";
import { given } from "./statements.ts";
import { ACCOUNT, CHILD_TABLES, SAVE } from "./tables.ts";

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

type SaveRow = Prisma.SaveGetPayload<{ include: typeof WHOLE_SAVE }>;

export function saveFrom(row: SaveRow): Save {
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

export function accountFrom(row: Prisma.AccountModel, saves: readonly Save[]): Account {
  const { guildId, userId, version } = row;
  const parts = mapOf(Object.entries(JSON.parse(row.parts)), ([name, part]) => [
    name,
    new StoredPart(JSON.stringify(part)),
  ]);
  return {
    guildId,
    userId,
    version,
    activeSaveId: numberOrNull(row.activeSaveId),
    saves: saves.filter((save) => !isChallenge(save)),
    challenge: saves.findLast(isChallenge),
    parts,
  };
}

type Relation = keyof typeof WHOLE_SAVE;

/** One campaign beside its account, with each child table as JSON. An account with no campaign has a null `id`. */
type JoinedRow = Omit<SaveRow, Relation | "id"> &
  Record<Relation | "accountParts", string> & {
    id: bigint | null;
    accountVersion: number;
    activeSaveId: bigint | null;
  };

/** One statement, so that it sees one instant. Prisma's typed query would take eight, at several times the cost. */
export function loadingSql({ jsonRows, jsonList }: Dialect): string {
  const saveColumns = Object.keys({ ...SAVE.key, ...SAVE.columns, world: "", seed: "" }).map((name) => `s."${name}"`);
  const children = CHILD_TABLES.map(({ name, relation, key, columns }) => {
    const pairs = Object.keys({ ...key, ...columns })
      .filter((column) => column !== "saveId")
      .map((column) => `'${column}', c."${column}"`);
    return `(SELECT ${jsonList(pairs.join(", "))} FROM "${name}" c WHERE c."saveId" = s."id") AS "${relation}"`;
  });
  return `SELECT a."guildId", a."userId", a."version" AS "accountVersion", a."activeSaveId", a."parts" AS "accountParts",
      ${[...saveColumns, ...children].join(", ")}
    FROM (${given(ACCOUNT.key, jsonRows)}) AS wanted
    CROSS JOIN "Account" a
    LEFT JOIN "Save" s ON s."guildId" = a."guildId" AND s."userId" = a."userId" AND s."resetId" IS NULL
    WHERE a."guildId" = wanted."guildId" AND a."userId" = wanted."userId"
    ORDER BY s."id"`;
}

function joinedAccount(player: PlayerKey, rows: readonly JoinedRow[]): Account {
  const [first] = rows;
  if (!first) return newAccount(player);
  const saves = rows
    .filter(({ id }) => id !== null)
    .map((row) => {
      const children = Object.fromEntries(CHILD_TABLES.map(({ relation }) => [relation, JSON.parse(row[relation])]));
      return saveFrom({ ...row, ...children } as unknown as SaveRow);
    });
  return accountFrom({ ...first, version: first.accountVersion, parts: first.accountParts }, saves);
}

/** Somebody who has never played gets an empty account. Loads that come together share one query. */
export type LoadAccount = (player: PlayerKey) => Promise<Account>;

export function createLoad(database: Database): LoadAccount {
  const sql = loadingSql(database.dialect);
  return batched<PlayerKey, Account>(MAX_BATCH, async (jobs) => {
    const wanted = new Map(jobs.map(({ input }) => [keyOf(input), [input.guildId, input.userId]]));
    const rows = await database.read((client) =>
      client.$queryRawUnsafe<JoinedRow[]>(sql, JSON.stringify([...wanted.values()])),
    );
    const rowsOf = groupBy(rows, keyOf);
    for (const { input, resolve, reject } of jobs) {
      // A row that cannot be read fails its own player, and not the rest of the batch.
      try {
        resolve(joinedAccount(input, rowsOf.get(keyOf(input)) ?? []));
      } catch (error) {
        reject(error);
      }
    }
  });
}
