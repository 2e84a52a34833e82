import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Logger } from "pino";
import type { Language } from "../content/language.ts";
import { nextPageRun } from "../services/arcade/cabinet.ts";
import type { Game } from "../services/kernel/game.ts";
import type { Settings } from "../settings.ts";
import { StartupError } from "../startup-error.ts";
import { LINK_LIFE_MS, Links } from "./links.ts";
import { Referee, type RefereeParts } from "./referee.ts";
import { createSite } from "./site.ts";

const REQUEST_TIMEOUT_MS = 15_000;
const MAX_CONNECTIONS = 1024;
/** How long a stop waits for the requests in hand. */
const GRACE_MS = 2000;

interface ArcadeOptions extends Omit<RefereeParts, "links"> {
  readonly settings: Settings & { readonly DISCORD_TOKEN: string };
  /** In the sandbox the page is served on a free loopback port, with no `PUBLIC_URL`. */
  readonly sandboxed: boolean;
  readonly log: Logger;
}

export interface Arcade {
  /** For this campaign's next run on the page. */
  linkFor(game: Game, language: Language): { url: string; expiresAt: number };
  close(): Promise<void>;
}

async function listen(host: string, port: number): Promise<Server> {
  const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS, connectionsCheckingInterval: REQUEST_TIMEOUT_MS });
  server.maxConnections = MAX_CONNECTIONS;
  await once(server.listen(port, host), "listening").catch(({ code }: NodeJS.ErrnoException) => {
    const cause = code === "EADDRINUSE" ? "another program is using that port" : code;
    throw new StartupError(
      `The arcade's page cannot listen on ${host}:${port} (${cause}). Change PUBLIC_PORT or PUBLIC_HOST, or unset PUBLIC_URL.`,
    );
  });
  return server;
}

/** Undefined, with no port opened, when the page has no address to be reached at. */
export async function serveArcade({ sandboxed, log, ...parts }: ArcadeOptions): Promise<Arcade | undefined> {
  const { PUBLIC_URL, PUBLIC_HOST, PUBLIC_PORT, DISCORD_TOKEN } = parts.settings;
  if (!PUBLIC_URL && !sandboxed) return undefined;
  const server = await (PUBLIC_URL ? listen(PUBLIC_HOST, PUBLIC_PORT) : listen("127.0.0.1", 0));
  const { address, port } = server.address() as AddressInfo;
  const pageUrl = PUBLIC_URL ?? `http://${address}:${port}`;

  const links = new Links(DISCORD_TOKEN);
  const site = createSite(new Referee({ ...parts, links }), new URL(pageUrl).pathname, log);
  server.on("request", getRequestListener(site.fetch, { overrideGlobalObjects: false }));
  log.info({ address, port, url: pageUrl }, "Serving the arcade's page");

  return {
    linkFor(game, language) {
      const expiresAt = game.now + LINK_LIFE_MS;
      const token = links.sign({ ...game.account, saveId: game.save.id, run: nextPageRun(game), expiresAt });
      // Browsers send a fragment to nobody, so the token reaches no access log and no referrer.
      return { url: `${pageUrl}/?lang=${language}#${token}`, expiresAt };
    },
    async close() {
      const cutOff = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(cutOff);
    },
  };
}
