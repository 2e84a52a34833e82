import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { openDatabase } from "../../src/store/open.ts";
import { withConnection } from "../../src/store/postgres/connection.ts";
import { queryPostgres, scratchFolder, scratchPostgresUrl } from "../support/database.ts";
import { beginCampaigns, openForTest, playerNumber, playOn } from "./games.ts";

const addServer = (client, guildId) => client.server.create({ data: { guildId, settings: "{}" } });
const countServers = (client) => client.server.count();

/** A query that lasts until the lock that it waits for is released. */
const slowQuery = (client) =>
  client.$executeRaw`DO $$ BEGIN WHILE NOT pg_try_advisory_xact_lock_shared(15) LOOP PERFORM pg_sleep(0.02); END LOOP; END $$`;

const whileQueriesAreSlow = (url, work) =>
  withConnection(url, async (holder) => {
    await holder.query("SELECT pg_advisory_lock(15)");
    return work();
  });

test("a slow write holds up no read, and shows it nothing uncommitted", async () => {
  const url = scratchPostgresUrl();
  const database = await openForTest(url);
  let writing: Promise<unknown>;
  await whileQueriesAreSlow(url, async () => {
    await new Promise((inserted) => {
      writing = database.write((client) =>
        addServer(client, "1")
          .then(inserted)
          .then(() => slowQuery(client)),
      );
    });
    expect(await database.read(countServers)).toBe(0);
  });
  await writing;
  expect(await database.read(countServers)).toBe(1);
});

test("a slow read holds up no command, and any number of them no write", async () => {
  const url = scratchPostgresUrl();
  const database = await openForTest(url);
  const slow = [];
  await whileQueriesAreSlow(url, async () => {
    slow.push(database.read(slowQuery));
    await beginCampaigns(playOn(database), 1);
    slow.push(...Array.from({ length: 10 }, () => database.read(slowQuery)));
    await database.write((client) => addServer(client, "1"));
    expect(await queryPostgres(url, `SELECT 1 FROM "Save", "Server" WHERE "Server"."guildId" = '1'`)).toHaveLength(1);
  });
  await Promise.all(slow);
});

test("over TLS it plays with a certificate that it was given, and refuses one that it was not", async () => {
  const url = scratchPostgresUrl();
  const [{ pem }] = await queryPostgres(url, "SELECT pg_read_file('server.crt') AS pem");
  const authority = join(scratchFolder(), "ca.crt");
  writeFileSync(authority, pem);
  await expect(openDatabase(`${url}&sslmode=verify-full`)).rejects.toThrow(/self.signed.*add sslrootcert=FILE/);

  const database = await openForTest(`${url}&sslmode=verify-full&sslrootcert=${authority}`);
  await beginCampaigns(playOn(database), 1);
  expect((await playOn(database).peek(playerNumber(0))).account.saves).toHaveLength(1);
  const encryption = (client) => client.$queryRaw`SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()`;
  expect([await database.read(encryption), await database.write(encryption)].flat()).toEqual([
    { ssl: true },
    { ssl: true },
  ]);
});

test("only the start that creates the tables announces it", async () => {
  const url = scratchPostgresUrl();
  const onCreated = vi.fn();
  for (let start = 0; start < 2; start++) await (await openDatabase(url, onCreated)).close();
  expect(onCreated).toHaveBeenCalledOnce();
});
