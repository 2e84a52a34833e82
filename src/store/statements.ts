// The batch's SQL. Each statement takes all of its rows as one JSON parameter, so no batch nears a variable limit.
import type { Columns, Table } from "./tables.ts";

export interface Statement {
  /** A row is a table's key and then its columns; for `delete`, the key alone. */
  readonly verb: "insert" | "upsert" | "update" | "delete";
  readonly table: Table;
  /** It must touch exactly one row for each row given; fewer means that somebody else got there first. */
  readonly guarded: boolean;
}

const names = (columns: object): string[] => Object.keys(columns).map((name) => `"${name}"`);

/** The rows of the statement's parameter, as a query with these columns. */
export function given(columns: Columns, jsonRows: string): string {
  const cells = Object.entries(columns).map(([name, type], index) => `CAST(value->>${index} AS ${type}) AS "${name}"`);
  return `SELECT ${cells.join(", ")} FROM ${jsonRows}`;
}

export function sqlOf({ verb, table: { name, key, columns, derived = {} } }: Statement, jsonRows: string): string {
  const all = { ...key, ...columns };
  const assign = (source: string): string =>
    names(columns)
      .map((column) => `${column} = ${source}.${column}`)
      .join(", ");
  // SQLite needs the WHERE to tell an upsert's ON from a join's.
  const insert = `INSERT INTO "${name}" (${names({ ...all, ...derived }).join(", ")})
    SELECT ${["*", ...Object.values(derived)].join(", ")} FROM (${given(all, jsonRows)}) AS given WHERE true
    ON CONFLICT (${names(key).join(", ")})`;
  switch (verb) {
    case "insert":
      return `${insert} DO NOTHING`;
    case "upsert":
      return `${insert} DO UPDATE SET ${assign("excluded")}`;
    // Only over the version before the one given. An upsert here would bring a deleted player back.
    case "update":
      return `UPDATE "${name}" SET ${assign("given")} FROM (${given(all, jsonRows)}) AS given
        WHERE ${names(key)
          .map((column) => `"${name}".${column} = given.${column}`)
          .join(" AND ")}
        AND "${name}"."version" = given."version" - 1`;
    case "delete":
      return `DELETE FROM "${name}" WHERE (${names(key).join(", ")}) IN (${given(key, jsonRows)})`;
  }
}
