// The health and Prometheus endpoints.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import type { Telemetry } from "../play/telemetry.ts";
import { StartupError } from "../startup-error.ts";
import { createMetrics, type Vitals } from "./metrics.ts";

export interface Monitor {
  readonly url: string;
  readonly telemetry: Telemetry;
  close(): void;
}

export async function serveMonitor(host: string, port: number, vitals: Vitals): Promise<Monitor> {
  const { registry, telemetry } = createMetrics(vitals);
  const app = new Hono()
    .get("/health", (context) => (vitals.isHealthy() ? context.text("ok\n") : context.text("unavailable\n", 503)))
    .get("/metrics", async (context) =>
      context.body(await registry.metrics(), 200, { "content-type": registry.contentType }),
    );

  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  await once(server.listen(port, host), "listening").catch((error: Error) => {
    throw new StartupError(`Cannot serve metrics (${error.message}). Set another METRICS_PORT or METRICS_HOST.`);
  });
  const bound = server.address() as AddressInfo;
  return {
    url: `http://${bound.family === "IPv6" ? `[${bound.address}]` : bound.address}:${bound.port}`,
    telemetry,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
