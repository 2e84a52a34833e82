// Presses every kind of button on every tour, once, and holds each answer to all the rules.
// The sandbox refuses whatever Discord would.
import { expect, onTestFinished } from "vitest";
import { LOCALES } from "../../src/content/language.ts";
import { loadCommands } from "../../src/ui/registry.ts";
import { launchBrowser } from "../support/browser.ts";
import { contentIdsFor, once } from "../support/crawl.ts";
import { scratchSqliteUrl } from "../support/database.ts";
import { hasNotice } from "../support/screens/controls.ts";
import { Phone } from "../support/screens/phone.ts";
import { describe, survey, worstOf } from "../support/screens/survey.ts";
import { loadTours, setOut, skipDiskWaits, stoppedClock } from "../support/screens/tours.ts";
import { openValley } from "../support/valley.ts";
import { wordingFaults } from "./wording.ts";

export async function checkEveryScreen(language) {
  const env = { DATABASE_URL: scratchSqliteUrl() };
  const { sandbox, bot } = await openValley({ env, sandboxed: true, now: stoppedClock });
  await skipDiskWaits(bot.play);
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const locale = LOCALES[language];
  const phone = await Phone.open(browser, sandbox.pageUrl, locale);
  const { all: commands } = await loadCommands();
  const reached = new Set();
  const withNotice = new Set();
  const measured = [];

  for (const tour of await loadTours(commands)) {
    const plan = await setOut(tour, { sandbox, play: bot.play, commands, locale });
    const faultsIn = wordingFaults(language, await contentIdsFor(bot.play, plan.user.guildId));
    const faults = new Set();
    async function onAttempt(attempt) {
      reached.add(attempt.command);
      const answer = await once(attempt);
      for (const fault of faultsIn(answer)) faults.add(`${attempt.kind}: ${fault}`);
      if (hasNotice(answer)) withNotice.add(attempt.command);
      return answer;
    }
    const sightings = await survey({ ...plan, onAttempt }, tour.extreme ? undefined : phone);
    const broken = worstOf(sightings.filter((sighting) => sighting.faults.size > 0)).map(describe);
    if (!tour.extreme) measured.push(...sightings);
    expect.soft(sightings, tour.name).not.toEqual([]);
    expect.soft([...faults, ...broken], tour.name).toEqual([]);
  }

  const tallest = (isNoticed) =>
    Math.max(...measured.filter(({ reply }) => hasNotice(reply) === isNoticed).map(({ height }) => height));
  console.log(`${language}: ${measured.length} screens, up to ${tallest(false)} px, ${tallest(true)} with a notice`);

  const unreached = commands.map(({ name }) => name).filter((name) => !reached.has(name));
  expect(unreached, "commands that need a situation in tests/situations").toEqual([]);
  expect([...withNotice]).toEqual(expect.arrayContaining(["status", "inventario", "fazenda"]));
}
