// Stands between a client and the tests' PostgreSQL, and cuts the line when told to.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

export async function openRelay(databaseUrl) {
  const url = new URL(databaseUrl);
  const database = { host: url.hostname, port: Number(url.port) };
  const clients = new Set();
  let lostAnswerTo: string | undefined;

  const server = createServer((client) => {
    const upstream = connect(database);
    let losing = false;
    clients.add(client);
    client.on("data", (bytes) => {
      losing = lostAnswerTo !== undefined && bytes.includes(`${lostAnswerTo}\0`);
      if (losing) lostAnswerTo = undefined;
      upstream.write(bytes);
    });
    upstream.on("data", (bytes) => (losing ? client.destroy() : client.write(bytes)));
    client.on("error", () => undefined).on("close", () => upstream.destroy());
    upstream.on("error", () => undefined).on("close", () => client.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  url.host = `127.0.0.1:${server.address().port}`;

  function cut() {
    for (const client of clients) client.destroy();
  }

  function close() {
    server.close();
    cut();
  }

  onTestFinished(close);
  return {
    url: url.href,
    cut,
    close,
    /** The server runs the next such statement, and the line drops before its answer gets back. */
    loseAnswerTo(statement) {
      lostAnswerTo = statement;
    },
  };
}
