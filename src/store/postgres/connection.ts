// What every connection to PostgreSQL has in common.
import pg from "pg";
import { StartupError } from "../../startup-error.ts";

const CONNECT_TIMEOUT_MS = 5000;

export function connectionConfig(url: string): pg.ClientConfig {
  return {
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    fallback_application_name: "vale-do-ipe",
    keepAlive: true,
  };
}

/** As in Prisma's own URLs, `?schema=` names the schema that holds the tables. */
export function schemaOf(url: string): string {
  // Not `new URL`, which refuses the empty host of a URL for a Unix socket.
  return new URLSearchParams(url.split("?")[1]).get("schema") || "public";
}

export async function setUpSession(connection: pg.ClientBase, url: string): Promise<void> {
  // Every other value of synchronous_commit waits for the disk, and some for a replica too, so those are kept.
  await connection.query(`
    SET search_path = ${pg.escapeIdentifier(schemaOf(url))};
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`);
}

const NAME_THE_AUTHORITY = "Download your provider's CA certificate, and add sslrootcert=FILE to the URL";

const ADVICE: Readonly<Record<string, string>> = {
  ERR_INVALID_URL: "Write it as postgresql://USER:PASSWORD@HOST:PORT/DATABASE, with symbols percent-encoded",
  ECONNREFUSED: "Check the host and the port, and that the server is running",
  SELF_SIGNED_CERT_IN_CHAIN: NAME_THE_AUTHORITY,
  DEPTH_ZERO_SELF_SIGNED_CERT: NAME_THE_AUTHORITY,
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: NAME_THE_AUTHORITY,
  "28000": "Check the user, and add sslmode=verify-full to the URL if the server requires TLS",
  "28P01": "Check the user and the password",
  "3D000": "Create it with createdb",
  "42501": "Make this user the owner of the database",
};

function explain(error: unknown): StartupError {
  if (error instanceof StartupError) return error;
  // A host with several addresses fails with one error for each, and no message of its own.
  const { message, code = "" } = (error instanceof AggregateError ? error.errors[0] : error) as NodeJS.ErrnoException;
  const advice = ADVICE[code] ?? "Check the URL and the server";
  return new StartupError(`Cannot open the PostgreSQL database (DATABASE_URL): ${message}. ${advice}.`);
}

/** Runs `work` on a connection of its own. Any failure becomes one line for the host, which never holds the URL. */
export async function withConnection<Result>(
  url: string,
  work: (connection: pg.Client) => Promise<Result>,
): Promise<Result> {
  let connection: pg.Client | undefined;
  try {
    connection = new pg.Client(connectionConfig(url));
    // A drop also fails the query in hand, or the next one; unheard, this event would end the process.
    connection.on("error", () => undefined);
    await connection.connect();
    await setUpSession(connection, url);
    return await work(connection);
  } catch (error) {
    throw explain(error);
  } finally {
    await connection?.end();
  }
}
