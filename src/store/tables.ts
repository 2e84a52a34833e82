// How an account lies in rows.
import { dueAt } from "../services/kernel/clock.ts";
import type { Account, Save } from "../services/kernel/save.ts";
import { eraSql } from "./eras.ts";

export type ColumnValue = string | number | null;
export type Columns = Readonly<Record<string, "TEXT" | "INTEGER" | "BIGINT" | "DOUBLE PRECISION">>;

export interface Table {
  readonly name: string;
  readonly key: Columns;
  readonly columns: Columns;
  /** More columns, which the database works out when it inserts a row: SQL over that row, which is named `given`. */
  readonly derived?: Readonly<Record<string, string>>;
}

export function shardKeyOf(guildId: string): number {
  return Number(BigInt(guildId) >> 22n);
}

export const ACCOUNT: Table = {
  name: "Account",
  key: { guildId: "TEXT", userId: "TEXT" },
  columns: { version: "INTEGER", activeSaveId: "BIGINT", parts: "TEXT" },
};

export function accountRow({ guildId, userId, version, activeSaveId, parts }: Account): ColumnValue[] {
  return [guildId, userId, version, activeSaveId, JSON.stringify(Object.fromEntries(parts))];
}

export const SAVE: Table = {
  name: "Save",
  key: { id: "BIGINT" },
  columns: {
    version: "INTEGER",
    name: "TEXT",
    region: "TEXT",
    place: "TEXT",
    day: "INTEGER",
    minute: "INTEGER",
    clockAt: "BIGINT",
    pace: "DOUBLE PRECISION",
    speed: "DOUBLE PRECISION",
    dueAt: "BIGINT",
    energy: "INTEGER",
    gold: "INTEGER",
    earned: "BIGINT",
    random: "TEXT",
    recentInteractions: "TEXT",
  },
};

export function saveRow(save: Save): ColumnValue[] {
  const { id, version, name, region, place, day, minute, clockAt, pace, speed, energy, gold, earned } = save;
  const clock = [day, minute, clockAt, pace, speed, dueAt(save)];
  return [
    id,
    version,
    name,
    region,
    place,
    ...clock,
    energy,
    gold,
    earned,
    save.random.join(),
    save.recentInteractions.join(),
  ];
}

/** A save's row with the columns that are written once. */
export const NEW_SAVE: Table = {
  ...SAVE,
  columns: { ...SAVE.columns, guildId: "TEXT", userId: "TEXT", shardKey: "BIGINT", world: "TEXT", seed: "INTEGER" },
  derived: { era: eraSql("given") },
};

export function newSaveRow({ guildId, userId }: Account, save: Save): ColumnValue[] {
  return [...saveRow(save), guildId, userId, shardKeyOf(guildId), save.world, save.seed];
}

/** One of a save's maps: a row for each entry, keyed by the save and the entry's key. */
export interface ChildTable<Value = unknown> extends Table {
  /** The field of a save, and the relation in the Prisma schema, that it stores. */
  readonly relation: "skills" | "inventory" | "plantings" | "listings" | "scores" | "parts";
  entries(save: Save): ReadonlyMap<string | number, Value>;
  cells(value: Value, save: Save, account: Account): ColumnValue[];
}

function child<Value>(table: ChildTable<Value>): ChildTable {
  return { ...table, key: { saveId: "BIGINT", ...table.key } };
}

const ERA_OF_SAVE = { era: `(SELECT "era" FROM "Save" WHERE "id" = given."saveId")` };

export const CHILD_TABLES: readonly ChildTable[] = [
  child({
    name: "Skill",
    key: { skill: "TEXT" },
    columns: { points: "INTEGER" },
    relation: "skills",
    entries: (save) => save.skills,
    cells: (points) => [points],
  }),
  child({
    name: "Holding",
    key: { item: "TEXT" },
    columns: { count: "INTEGER" },
    relation: "inventory",
    entries: (save) => save.inventory,
    cells: (count) => [count],
  }),
  child({
    name: "Planting",
    key: { plot: "INTEGER" },
    columns: {
      crop: "TEXT",
      plantedDay: "INTEGER",
      harvestDay: "INTEGER",
      wateredDay: "INTEGER",
      waterings: "INTEGER",
      fertiliser: "INTEGER",
    },
    relation: "plantings",
    entries: (save) => save.plantings,
    cells: (sown) => [sown.crop, sown.plantedDay, sown.harvestDay, sown.wateredDay, sown.waterings, sown.fertiliser],
  }),
  child({
    name: "Listing",
    key: { number: "INTEGER" },
    columns: { guildId: "TEXT", world: "TEXT", item: "TEXT", count: "INTEGER", unitPrice: "INTEGER" },
    derived: ERA_OF_SAVE,
    relation: "listings",
    entries: (save) => save.listings,
    cells: ({ item, count, unitPrice }, save, account) => [account.guildId, save.world, item, count, unitPrice],
  }),
  child({
    name: "Score",
    key: { board: "TEXT" },
    columns: { guildId: "TEXT", userId: "TEXT", world: "TEXT", value: "BIGINT" },
    derived: ERA_OF_SAVE,
    relation: "scores",
    entries: (save) => save.scores,
    cells: (value, save, account) => [account.guildId, account.userId, save.world, value],
  }),
  child({
    name: "SavePart",
    key: { name: "TEXT" },
    columns: { json: "TEXT" },
    relation: "parts",
    entries: (save) => save.parts,
    cells: (part) => [JSON.stringify(part)],
  }),
];
