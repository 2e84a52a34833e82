import { expect, test } from "vitest";
import { LINK_LIFE_MS } from "../../src/arcade/links.ts";
import { REQUESTS_PER_MINUTE } from "../../src/arcade/referee.ts";
import { barred } from "../../src/services/account/admission.ts";
import { MAX_TICKS } from "../../src/services/arcade/field.ts";
import { StartupError } from "../../src/startup-error.ts";
import { openValley } from "../support/valley.ts";
import { linkIn, plannedRun } from "./runs.ts";

const portOf = (valley) => valley.logs.findLast(({ port }) => port)?.port;

async function cabinet(options = { sandboxed: true }) {
  const valley = await openValley(options);
  const ana = await valley.farmer({ locale: "en-US" });
  const menu = await ana.command("fliperama");
  const token = new URL(linkIn(menu)).hash.slice(1);
  const get = (path) => fetch(`http://127.0.0.1:${portOf(valley)}/${path}`);
  async function post(path, body, bearer = token) {
    const response = await fetch(`http://127.0.0.1:${portOf(valley)}/${path}?lang=en`, {
      method: "POST",
      headers: { authorization: `Bearer ${bearer}` },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    return { status: response.status, ...(await response.json()) };
  }
  const plan = async (ending, mode = "pc") => {
    const { log, run } = plannedRun((await post("open")).seed, mode, ending);
    return { submission: { mode, log }, score: run.score };
  };
  return { valley, ana, menu, token, get, post, plan };
}

test("with no PUBLIC_URL there is no page and no link", async () => {
  const valley = await openValley();
  const menu = await (await valley.farmer()).command("fliperama");
  expect([linkIn(menu), portOf(valley)]).toEqual([undefined, undefined]);
});

test("the server's own score reaches the player and the table, once, whatever the page claims", async () => {
  const { valley, ana, menu, token, post, plan } = await cabinet();
  expect(menu.ephemeral).toBe(true);
  const { submission, score } = await plan("won", "mobile");
  const answers = await Promise.all([1, 2, 3].map(() => post("score", { ...submission, score: 99_999 })));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  expect(answers).toContainEqual({ status: 200, score });
  expect((await post("open")).message).toContain("scored already");

  const shown = score.toLocaleString("en-US");
  await expect.poll(() => ana.followUps.at(-1)?.text, { timeout: 30_000 }).toContain(`**${shown}** (Mobile)`);
  const table = await ana.click(menu, "High scores");
  const { fields } = table.message.embeds.at(-1);
  expect(fields.map(({ value }) => value.includes(`${shown} pts`))).toEqual([false, true, false]);

  const next = new URL(linkIn(await ana.command("fliperama"))).hash.slice(1);
  expect((await post("open", undefined, next)).status).toBe(200);
  expect(JSON.stringify([valley.logs, await ana.save()])).not.toContain(token.split(".").at(-1));
});

test("a link outlives a restart, and then expires", async () => {
  const { valley, post } = await cabinet();
  const opened = await post("open");
  await valley.restart({ downMs: LINK_LIFE_MS / 2 });
  expect(await post("open")).toEqual(opened);
  await valley.restart({ downMs: LINK_LIFE_MS / 2 });
  expect(await post("open")).toEqual({ status: 410, message: expect.stringContaining("expired") });
});

test("a run that was opened in time counts, however long it was paused", async () => {
  const { valley, post, plan } = await cabinet();
  const { submission } = await plan("lost");
  await valley.restart({ downMs: 100 * LINK_LIFE_MS });
  expect((await post("score", submission)).status).toBe(200);
});

test("an expired link that was never opened takes no run", async () => {
  const { valley, post } = await cabinet();
  await valley.restart({ downMs: LINK_LIFE_MS });
  expect((await post("score", { mode: "pc", log: "0" })).status).toBe(410);
});

test("a link with any part changed is refused", async () => {
  const { token, post } = await cabinet();
  const parts = token.split(".");
  const altered = parts.map((part, at) => parts.with(at, (part[0] === "7" ? "8" : "7") + part.slice(1)).join("."));
  for (const bearer of [...altered, token.slice(0, -1), ""]) {
    expect(await post("open", undefined, bearer)).toEqual({ status: 403, message: expect.stringContaining("altered") });
  }
});

test("a log that is too long, or not one whole run, is refused and leaves the link good", async () => {
  const { post, plan } = await cabinet();
  const { submission, score } = await plan("lost");
  for (const length of [MAX_TICKS + 1, 2 * MAX_TICKS]) {
    const refused = await post("score", { mode: "pc", log: "0".repeat(length) });
    expect(refused).toEqual({ status: 413, message: expect.stringContaining("5 minutes") });
  }
  const { log } = submission;
  const bodies = [log.slice(0, -1), `${log}0`, "z", ""].map((wrong) => ({ mode: "pc", log: wrong }));
  for (const body of [...bodies, { mode: "stepped", log }, "{"]) expect((await post("score", body)).status).toBe(400);
  expect(await post("score", submission)).toEqual({ status: 200, score });
});

test("a player's requests past the limit are refused, and nobody else's", async () => {
  const { valley, post } = await cabinet();
  for (let made = 0; made < REQUESTS_PER_MINUTE; made++) expect((await post("open")).status).toBe(200);
  expect((await post("open")).status).toBe(429);
  const menu = await (await valley.farmer({ name: "Bruno" })).command("fliperama");
  expect((await post("open", undefined, new URL(linkIn(menu)).hash.slice(1))).status).toBe(200);
});

test("a player who was barred meanwhile scores nothing", async () => {
  const { ana, post, plan } = await cabinet();
  const { submission } = await plan("lost");
  await ana.arrange(({ account }) => barred.write(account, true));
  expect((await post("score", submission)).status).toBe(403);
  expect((await ana.save()).scores["arcade:pc"]).toBeUndefined();
});

test("a process takes no run from a server of another's shard", async () => {
  const { valley, post } = await cabinet();
  const statuses = [];
  for (const shard of ["0", "1"]) {
    await valley.restart({ SHARD_COUNT: "2", SHARD_IDS: shard });
    statuses.push((await post("open")).status);
  }
  expect(statuses.sort()).toEqual([200, 421]);
});

test("under a sub-path the page is served with or without the prefix, in the link's language", async () => {
  const { menu, get, post } = await cabinet({
    env: { PUBLIC_URL: "https://vale.example/games/arcade", PUBLIC_PORT: "0" },
  });
  expect(linkIn(menu)).toMatch(/^https:\/\/vale\.example\/games\/arcade\/\?lang=en#/);
  for (const prefix of ["", "games/arcade/"]) {
    const page = await get(`${prefix}?lang=pt`);
    expect(page.headers.get("content-security-policy")).toContain("default-src 'none'");
    expect(page.headers.get("referrer-policy")).toBe("no-referrer");
    const text = await page.text();
    expect(text).toContain("<title>Noite dos Gafanhotos</title>");
    expect(text).not.toMatch(/\{\{|undefined/);
    expect((await get(`${prefix}main.js`)).headers.get("content-type")).toContain("javascript");
    expect((await get(`${prefix}missing.js`)).status).toBe(404);
    expect((await post(`${prefix}open`)).status).toBe(200);
  }
});

test("a port in use stops the start, naming the setting", async () => {
  const [first, second] = [await openValley({ sandboxed: true }), await openValley()];
  const failure = await second
    .restart({ PUBLIC_URL: "https://vale.example", PUBLIC_PORT: `${portOf(first)}` })
    .catch((error) => error);
  expect(failure).toBeInstanceOf(StartupError);
  expect(failure.message).toContain("PUBLIC_PORT");
});
