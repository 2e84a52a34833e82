// The batch's SQL. Each statement takes all of its rows as one JSON parameter, so no batch nears a variable limit.
import type { Columns, Table } from "./tables.ts";

export interface Statement {
  sql(jsonRows: string): string;
  /** It must touch exactly one row for each row given; fewer means that somebody else got there first. */
  readonly guarded: boolean;
}

const names = (columns: Columns): string[] => Object.keys(columns).map((name) => `"${name}"`);

function given(columns: Columns, jsonRows: string): string {
  const cells = Object.entries(columns).map(([name, type], index) => `CAST(value->>${index} AS ${type}) AS "${name}"`);
  // SQLite needs the WHERE to tell an upsert's ON from a join's.
  return `SELECT ${cells.join(", ")} FROM ${jsonRows} WHERE true`;
}

function insertInto({ name, key, columns }: Table, jsonRows: string): string {
  const all = { ...key, ...columns };
  return `INSERT INTO "${name}" (${names(all).join(", ")}) ${given(all, jsonRows)} ON CONFLICT (${names(key).join(", ")})`;
}

export function insert(table: Table): Statement {
  return { guarded: true, sql: (jsonRows) => `${insertInto(table, jsonRows)} DO NOTHING` };
}

export function upsert(table: Table): Statement {
  const assignments = names(table.columns).map((column) => `${column} = excluded.${column}`);
  return {
    guarded: false,
    sql: (jsonRows) => `${insertInto(table, jsonRows)} DO UPDATE SET ${assignments.join(", ")}`,
  };
}

/** Only over the version before the one given. An upsert here would bring a deleted player back. */
export function updateNextVersion({ name, key, columns }: Table): Statement {
  const assignments = names(columns).map((column) => `${column} = given.${column}`);
  const matches = names(key).map((column) => `"${name}".${column} = given.${column}`);
  return {
    guarded: true,
    sql: (jsonRows) =>
      `UPDATE "${name}" SET ${assignments.join(", ")} FROM (${given({ ...key, ...columns }, jsonRows)}) AS given
       WHERE ${matches.join(" AND ")} AND "${name}"."version" = given."version" - 1`,
  };
}

export function deleteMatching(name: string, columns: Columns, { guarded }: { guarded: boolean }): Statement {
  return {
    guarded,
    sql: (jsonRows) => `DELETE FROM "${name}" WHERE (${names(columns).join(", ")}) IN (${given(columns, jsonRows)})`,
  };
}
