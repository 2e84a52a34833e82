import { readFile } from "node:fs/promises";
import type { RequestListener } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { packagePath } from "../../package-root.ts";
import { mediaType } from "../state/files.ts";
import { type ChannelParts, channelApi } from "./channel.ts";

const PAGE_FILES = { "/": "index.html", "/main.js": "main.js", "/main.css": "main.css" };
const SELF = ["'self'"];
const NONE = ["'none'"];

/** Everything that is not Discord's API: the page, its back end, attachments and emojis. */
export function createSite(parts: ChannelParts): RequestListener {
  const app = new Hono();
  app.use(
    secureHeaders({
      strictTransportSecurity: false,
      contentSecurityPolicy: {
        defaultSrc: NONE,
        scriptSrc: SELF,
        styleSrc: SELF,
        connectSrc: SELF,
        mediaSrc: SELF,
        imgSrc: [...SELF, "data:"],
        baseUri: NONE,
        formAction: NONE,
        frameAncestors: NONE,
      },
    }),
  );
  app.route("/page", channelApi(parts));

  for (const [path, name] of Object.entries(PAGE_FILES)) {
    app.get(path, async (c) => {
      const text = await readFile(packagePath("dist/pages/sandbox", name), "utf8").catch(() => undefined);
      if (text === undefined) return c.text("The page is not built. Run `npm run build`, then reload.", 503);
      return c.body(text, 200, { "content-type": mediaType(name), "cache-control": "no-cache" });
    });
  }

  app.get("/attachments/:id/:name", (c) => {
    const bytes = parts.files.bytes(c.req.param("id"));
    if (!bytes) return c.notFound();
    // Always a download, so that an uploaded page never runs under the sandbox's origin.
    const headers = { "content-type": mediaType(c.req.param("name")), "content-disposition": "attachment" };
    return c.body(new Uint8Array(bytes), 200, headers);
  });

  app.get("/emojis/:file", (c) => {
    const id = c.req.param("file").replace(/\.\w+$/, "");
    if (!parts.emojis.has(id)) return c.notFound();
    const emoji = parts.emojis.existing(id);
    return c.body(new Uint8Array(emoji.bytes), 200, {
      "content-type": emoji.mediaType,
      "cache-control": "max-age=86400",
    });
  });

  return getRequestListener(app.fetch, { overrideGlobalObjects: false });
}
