import { randomBytes } from "node:crypto";
import { withConnection } from "../src/store/postgres/connection.ts";

/** Hands `use` the URL of a new schema on a PostgreSQL server, and drops the schema afterwards. */
export async function withScratchSchema<Result>(
  server: string,
  use: (url: string) => Promise<Result>,
): Promise<Result> {
  const schema = `scratch_${randomBytes(8).toString("hex")}`;
  const url = new URL(server);
  url.searchParams.set("schema", schema);
  try {
    return await use(url.href);
  } finally {
    await withConnection(server, (connection) => connection.query(`DROP SCHEMA IF EXISTS ${schema} CASCADE`));
  }
}
