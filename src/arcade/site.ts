// The page's files and its two calls.
import { readFile } from "node:fs/promises";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { etag } from "hono/etag";
import { html } from "hono/html";
import { secureHeaders } from "hono/secure-headers";
import { getMimeType } from "hono/utils/mime";
import type { Logger } from "pino";
import { z } from "zod";
import { type Language, LOCALES, languageOf } from "../content/language.ts";
import { type BareKey, type MessageKey, type Phrase, phrase } from "../content/phrase.ts";
import { TRANSLATORS } from "../content/translators.ts";
import { packagePath } from "../package-root.ts";
import { MAX_TICKS, TICKS_PER_SECOND } from "../services/arcade/field.ts";
import { LOG_PATTERN } from "../services/arcade/input.ts";
import { Refusal, refuse } from "../services/kernel/refusal.ts";
import type { Ticket } from "./links.ts";
import type { Refused, Submission } from "./protocol.ts";
import type { Referee } from "./referee.ts";

/** The longest log, and the JSON around it. */
const MAX_BODY_BYTES = MAX_TICKS + 256;

const STATUSES: Partial<Record<MessageKey, 400 | 409 | 410 | 413 | 421 | 429>> = {
  "refusal.arcadeBadLog": 400,
  "refusal.arcadeLinkUsed": 409,
  "refusal.arcadeLinkExpired": 410,
  "refusal.arcadeLinkOrphaned": 410,
  "refusal.arcadeLogTooLong": 413,
  "refusal.arcadeWrongProcess": 421,
  "refusal.arcadeBusy": 429,
};

const SELF = ["'self'"];
const NONE = ["'none'"];

const submissionSchema = z.object({ mode: z.enum(["pc", "mobile"]), log: z.string().regex(LOG_PATTERN) });

function refuseLongLog(): never {
  return refuse("arcadeLogTooLong", { minutes: MAX_TICKS / TICKS_PER_SECOND / 60 });
}

async function readSubmission(c: Context): Promise<Submission> {
  const submission =
    submissionSchema.safeParse(await c.req.json().catch(() => undefined)).data ?? refuse("arcadeBadLog");
  return submission.log.length > MAX_TICKS ? refuseLongLog() : submission;
}

function languageFor(c: Context): Language {
  return languageOf(c.req.query("lang") ?? c.req.header("accept-language") ?? "");
}

function told(c: Context, reason: Phrase): Refused {
  return { message: TRANSLATORS[languageFor(c)].plain.show(reason) };
}

function readBuilt(name: string): Promise<Buffer | undefined> {
  return readFile(packagePath("dist/pages/arcade", name)).catch(() => undefined);
}

/** In the page's HTML, `{{name}}` stands for the catalogues' `arcade.page.name`. */
function inWords(template: string, language: Language): string {
  return template
    .replace('lang="en"', `lang="${LOCALES[language]}"`)
    .replace(/\{\{(\w+)}}/g, (_, name) => `${html`${TRANSLATORS[language].plain(`arcade.page.${name}` as BareKey)}`}`);
}

/** It answers at the root and under `basePath`, so a proxy may strip the prefix or keep it. */
export function createSite(referee: Referee, basePath: string, log: Logger): Hono {
  const site = new Hono<{ Variables: { ticket: Ticket } }>();

  site.get("/", async (c) => {
    const template = await readBuilt("index.html");
    if (!template) return c.text("The page is not built. Run `npm run build`, then reload.", 503);
    return c.html(inWords(template.toString(), languageFor(c)), 200, { "cache-control": "no-store" });
  });

  site.get("/:file{[\\w-]+\\.(?:js|css|woff2)}", etag(), async (c) => {
    const name = c.req.param("file");
    const bytes = await readBuilt(name);
    if (!bytes) return c.notFound();
    // Always revalidated: a stale script would run other rules than the server replays.
    return c.body(new Uint8Array(bytes), 200, { "content-type": getMimeType(name) ?? "", "cache-control": "no-cache" });
  });

  site.on("POST", ["/open", "/score"], (c, next) => {
    c.set("ticket", referee.admit(c.req.header("authorization")?.replace(/^Bearer /, "") ?? ""));
    return next();
  });
  site.post("/open", async (c) => c.json(await referee.open(c.var.ticket)));
  site.post("/score", bodyLimit({ maxSize: MAX_BODY_BYTES, onError: refuseLongLog }), async (c) =>
    c.json(await referee.score(c.var.ticket, await readSubmission(c))),
  );

  site.onError((err, c) => {
    if (err instanceof Refusal) return c.json(told(c, err.reason), STATUSES[err.reason.key] ?? 403);
    log.error({ err }, "An arcade request failed");
    return c.json(told(c, phrase("arcade.page.offline")), 503);
  });

  const headers = secureHeaders({
    // Whether a host is HTTPS only is for its proxy to say.
    strictTransportSecurity: false,
    contentSecurityPolicy: {
      defaultSrc: NONE,
      scriptSrc: SELF,
      styleSrc: SELF,
      fontSrc: SELF,
      connectSrc: SELF,
      imgSrc: ["data:"],
      baseUri: NONE,
      formAction: NONE,
      frameAncestors: NONE,
    },
  });
  return new Hono({ strict: false }).use(headers).route("/", site).route(basePath, site);
}
