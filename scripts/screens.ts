// Crawls some commands, and prints each screen's height on a phone and the rules that it breaks. See docs/sandbox.md.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { LOCALES, languageOf } from "../src/content/language.ts";
import { createLog } from "../src/log.ts";
import { startBot } from "../src/main.ts";
import { startSandbox } from "../src/sandbox/sandbox.ts";
import { readSettings } from "../src/settings.ts";
import type { Command } from "../src/ui/command.ts";
import { loadCommands } from "../src/ui/registry.ts";
import { launchBrowser } from "../tests/support/browser.ts";
import { once } from "../tests/support/crawl.ts";
import { Phone } from "../tests/support/screens/phone.ts";
import { describe, type Sighting, survey, worstFirst, worstOf } from "../tests/support/screens/survey.ts";
import { loadTours, setOut, skipDiskWaits, stoppedClock, type Tour } from "../tests/support/screens/tours.ts";
import { startsFrom } from "../tests/support/situations.ts";
import { sideBySide } from "./side-by-side.ts";

const PHONES_A_SHEET = 5;
const MAX_SHEETS = 4;
const RESPONSE_WINDOW_MS = 60_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: "string" },
    tour: { type: "string", default: "." },
    language: { type: "string", default: "pt" },
    all: { type: "boolean", default: false },
  },
});
const wanted = new RegExp(positionals[0] ?? ".");
const locale = LOCALES[languageOf(values.language)];

async function writeSheets(phone: Phone, sightings: readonly Sighting[], folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  for (let sheet = 0; sheet < MAX_SHEETS && sheet * PHONES_A_SHEET < sightings.length; sheet++) {
    const shown = sightings.slice(sheet * PHONES_A_SHEET, (sheet + 1) * PHONES_A_SHEET);
    const shots: Buffer[] = [];
    for (const { reply } of shown) shots.push(await phone.screenshot(reply));
    const path = join(folder, `screens-${sheet + 1}.png`);
    writeFileSync(path, await sideBySide(shots));
    console.log(`${path}: ${shown.map(({ kind }) => kind).join(", ")}`);
  }
}

const { all } = await loadCommands();
const commands = all.filter(({ name }) => wanted.test(name));
const isReached = (tour: Tour, command: Command): boolean =>
  tour.commands.length > 0 ? startsFrom(tour, command) : tour.within.test(command.name);
const tours = (await loadTours(all)).filter(
  (tour) => !tour.extreme && new RegExp(values.tour).test(tour.name) && commands.some((each) => isReached(tour, each)),
);
if (tours.length === 0) {
  console.error(`No tour that matches "${values.tour}" starts from a command that matches "${wanted.source}".`);
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), "vale-do-ipe-screens-"));
const sandbox = await startSandbox({ botName: "Vale do Ipê", botIcon: "🌼", responseWindowMs: RESPONSE_WINDOW_MS });
const bot = await startBot({
  settings: {
    ...readSettings({ DISCORD_API_URL: sandbox.apiUrl }),
    DISCORD_TOKEN: sandbox.token,
    DATABASE_URL: `file:${join(scratch, "game.db")}`,
  },
  log: createLog("error"),
  sandboxed: true,
  responseWindowMs: RESPONSE_WINDOW_MS,
  slipMs: 0,
  now: stoppedClock,
  onFatal: console.error,
});
const browser = await launchBrowser();
try {
  await skipDiskWaits(bot.play);
  const phone = await Phone.open(browser, sandbox.pageUrl, locale);
  const sightings: Sighting[] = [];
  for (const tour of tours) {
    const plan = await setOut(tour, { sandbox, play: bot.play, commands, locale });
    const within = { test: (name: string) => wanted.test(name) && tour.within.test(name) };
    const found = await survey({ ...plan, within, onAttempt: once }, phone);
    sightings.push(...found.map((sighting) => ({ ...sighting, kind: `${sighting.kind} (${tour.name})` })));
  }
  const worst = values.all ? worstFirst(sightings) : worstOf(sightings);
  for (const sighting of worst) console.log(describe(sighting));
  const faulty = sightings.filter(({ faults }) => faults.size > 0);
  const tall = faulty.filter(({ faults }) => [...faults].some((fault) => fault.startsWith("taller")));
  console.log(`${sightings.length} screens: ${faulty.length} break a rule, ${tall.length} of them by their height.`);
  if (values.out) await writeSheets(phone, worst, values.out);
  process.exitCode = faulty.length > 0 ? 1 : 0;
} finally {
  await browser.close();
  await bot.stop();
  await sandbox.close();
  rmSync(scratch, { recursive: true, force: true });
}
