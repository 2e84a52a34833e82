// The tables of the Prisma schema and of each real database, as sorted lines that can be compared.
import { readFileSync } from "node:fs";

const column = (table, name, type, nullable) => `${table}.${name} ${type.toUpperCase()}${nullable ? "" : " NOT NULL"}`;
const primaryKey = (table, columns) => `${table} PRIMARY KEY (${columns})`;
const index = (table, name, columns, condition) =>
  `${table} INDEX ${name} ON (${columns})${condition ? ` WHERE (${condition})` : ""}`;
const foreignKey = (table, columns, parent, parentColumns, onUpdate, onDelete) =>
  `${table} FOREIGN KEY (${columns}) REFERENCES ${parent}(${parentColumns}) ON UPDATE ${onUpdate} ON DELETE ${onDelete}`;

const SQL_TYPES = { String: "TEXT", Int: "INTEGER", BigInt: "BIGINT", Float: "DOUBLE PRECISION" };

/** A line that this does not know comes back as it is, and so matches neither database. */
function declared(table, line) {
  const [, attribute, columns, present] =
    line.match(/^@@(id|index)\(\[(.+)](?:, where: { (\w+): { not: null } })?\)$/) ?? [];
  if (attribute === "id") return [primaryKey(table, columns)];
  if (attribute)
    return [
      index(table, `${table}_${columns.replaceAll(", ", "_")}_idx`, columns, present && `${present} IS NOT NULL`),
    ];

  const relation = line.match(/^\w+ (\w+) @relation\(fields: \[(.+)], references: \[(.+)], onDelete: (\w+)\)$/);
  if (relation) return [foreignKey(table, relation[2], relation[1], relation[3], "CASCADE", relation[4].toUpperCase())];

  const [, name, type, optional, id, fallback] = line.match(/^(\w+) (\w+)(\?)?(?:( @id)| @default\((\d+)\))?$/) ?? [];
  if (fallback) return [`${column(table, name, SQL_TYPES[type], optional)} DEFAULT ${fallback}`];
  // The other side of a one-to-one relation.
  if (name && optional && !SQL_TYPES[type]) return [];
  if (name) return [column(table, name, SQL_TYPES[type] ?? type, optional), ...(id ? [primaryKey(table, name)] : [])];
  return /^(\/\/.*|\w+ \w+\[]|)$/.test(line) ? [] : [line];
}

export function schemaShape(path) {
  return [...readFileSync(path, "utf8").matchAll(/^model (\w+) {$(.*?)^}/gms)]
    .flatMap(([, table, body]) => body.split("\n").flatMap((line) => declared(table, line.trim().replace(/ +/g, " "))))
    .sort();
}

export const sqliteTables = (sqlite) =>
  sqlite.prepare("SELECT name, sql FROM sqlite_master WHERE type = 'table' AND name <> '_prisma_migrations'").all();

function sqliteTable(sqlite, table) {
  const listed = (rows, field = "name") => rows.map((row) => row[field]).join(", ");
  const columns = sqlite.pragma(`table_info("${table}")`);
  const links = sqlite.pragma(`foreign_key_list("${table}")`);
  return [
    ...columns.map(({ name, type, notnull, dflt_value: fallback }) => {
      const described = column(table, name, type === "REAL" ? SQL_TYPES.Float : type, !notnull);
      return fallback === null ? described : `${described} DEFAULT ${fallback}`;
    }),
    primaryKey(table, listed(columns.filter(({ pk }) => pk > 0).sort((a, b) => a.pk - b.pk))),
    ...sqlite
      .pragma(`index_list("${table}")`)
      .filter(({ origin }) => origin !== "pk")
      .map(({ name, unique }) => {
        const sql = sqlite.prepare("SELECT sql FROM sqlite_master WHERE name = ?").pluck().get(name);
        const condition = sql?.split(" WHERE ")[1]?.replaceAll('"', "");
        const described = index(table, name, listed(sqlite.pragma(`index_info("${name}")`)), condition);
        return unique ? `${described} UNIQUE` : described;
      }),
    ...links
      .filter(({ seq }) => seq === 0)
      .map((link) => {
        const pairs = links.filter(({ id }) => id === link.id);
        return foreignKey(
          table,
          listed(pairs, "from"),
          link.table,
          listed(pairs, "to"),
          link.on_update,
          link.on_delete,
        );
      }),
  ];
}

export const sqliteShape = (sqlite) =>
  sqliteTables(sqlite)
    .flatMap(({ name }) => sqliteTable(sqlite, name))
    .sort();

const POSTGRES_SHAPE = `
  WITH tables AS (
    SELECT oid, relname FROM pg_class
    WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r' AND relname <> '_prisma_migrations'
  )
  SELECT concat(
    relname, '.', attname, ' ', upper(format_type(atttypid, atttypmod)),
    CASE WHEN attnotnull THEN ' NOT NULL' END,
    (SELECT ' DEFAULT ' || pg_get_expr(adbin, adrelid) FROM pg_attrdef WHERE adrelid = attrelid AND adnum = attnum)
  ) AS line
  FROM tables JOIN pg_attribute ON attrelid = tables.oid WHERE attnum > 0 AND NOT attisdropped
  UNION ALL
  SELECT concat(relname, ' ', pg_get_constraintdef(pg_constraint.oid))
  FROM tables JOIN pg_constraint ON conrelid = tables.oid WHERE contype IN ('p', 'f')
  UNION ALL
  SELECT concat(relname, regexp_replace(pg_get_indexdef(indexrelid), '^CREATE(.* ON) .* USING btree', '\\1'))
  FROM tables JOIN pg_index ON indrelid = tables.oid WHERE NOT indisprimary`;

export async function postgresShape(connection) {
  const { rows } = await connection.query(POSTGRES_SHAPE);
  return rows.map(({ line }) => line.replaceAll('"', "")).sort();
}
