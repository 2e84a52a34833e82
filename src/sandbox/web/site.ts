import type { RequestListener } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { type Files, mediaType } from "../state/files.ts";

/** Everything that is not Discord's API. */
export function createSite(files: Files): RequestListener {
  const app = new Hono();
  app.get("/attachments/:id/:name", (c) => {
    const bytes = files.bytes(c.req.param("id"));
    if (!bytes) return c.notFound();
    return c.body(new Uint8Array(bytes), 200, {
      "content-type": mediaType(c.req.param("name")),
      "content-disposition": "attachment",
    });
  });
  return getRequestListener(app.fetch, { overrideGlobalObjects: false });
}
