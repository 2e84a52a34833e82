// The page's clock is Playwright's, so a run takes the same ticks on any machine.
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { FIELD, PLAYER } from "../../src/services/arcade/field.ts";
import { LEG_TICKS, linkIn, plannedRun } from "../arcade/runs.ts";
import { launchBrowser } from "../support/browser.ts";
import { openValley } from "../support/valley.ts";

const browser = await launchBrowser();
afterAll(() => browser.close());

const FRAME_MS = 16;

async function keyboard({ page, runTo }) {
  await page.keyboard.down("Space");
  return async (stride, tick) => {
    const key = stride < 0 ? "ArrowLeft" : "KeyD";
    await page.keyboard.down(key);
    await runTo(tick + Math.abs(stride));
    await page.keyboard.up(key);
  };
}

async function finger({ page }) {
  const session = await page.context().newCDPSession(page);
  const { width } = await page.locator("#field").boundingBox();
  const point = { x: width / 2, y: 600 };
  // Chromium delivers a touch on its next real frame, so the game's clock must wait for it.
  async function send(type, event) {
    const delivery = await page.evaluateHandle(
      (name) => ({ done: new Promise((resolve) => addEventListener(name, () => resolve(), { once: true })) }),
      event,
    );
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
    await delivery.evaluate(({ done }) => done);
  }
  await send("touchStart", "pointerdown");
  return (stride) => {
    point.x += (stride * PLAYER.speed * width) / FIELD.width;
    return send("touchMove", "pointermove");
  };
}

const PROFILES = [
  {
    mode: "pc",
    locale: "en-US",
    device: { viewport: { width: 576, height: 480 } },
    takeHold: keyboard,
    press: "click",
  },
  {
    mode: "mobile",
    locale: "pt-BR",
    device: { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true },
    takeHold: finger,
    press: "tap",
  },
];

async function openPage({ locale, device, press }) {
  const valley = await openValley({ sandboxed: true });
  const ana = await valley.farmer({ locale });
  const link = linkIn(await ana.command("fliperama"));
  const page = await browser.newPage(device);
  const [problems, origins] = [[], new Set()];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && problems.push(message.text()));
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  onTestFinished(async () => {
    await page.close();
    expect([problems, [...origins]]).toEqual([[], [new URL(link).origin]]);
  });

  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (when) {
      window.tones += 1;
      start.call(this, when);
    };
  });
  const [opened] = await Promise.all([page.waitForResponse(/\/open/), page.goto(link)]);

  await page.clock.runFor(2 * FRAME_MS);
  const tick = () => page.evaluate(() => Number(document.getElementById("field").dataset.tick ?? 0));
  return {
    ana,
    page,
    tick,
    seed: (await opened.json()).seed,
    press: (id) => page.locator(id)[press](),
    tones: () => page.evaluate(() => window.tones),
    phase: () => page.locator("body").getAttribute("data-phase"),
    /** In frames of up to 6 ticks, to spare drawing. `FRAME_MS` is under a tick, so this never overshoots. */
    async runTo(target) {
      for (let left = target - (await tick()); left > 0; left = target - (await tick())) {
        const frames = Array.from({ length: Math.ceil(left / 6) }, (_, frame) => Math.min(6, left - 6 * frame));
        for (const ticks of frames) await page.clock.fastForward(ticks * FRAME_MS);
      }
    },
  };
}

async function playTo(ending, profile, cabinet) {
  const { strides, run } = plannedRun(cabinet.seed, profile.mode, ending);
  const runTo = (tick) => cabinet.runTo(Math.min(tick, run.tick));
  await cabinet.press("#play");
  const stride = await profile.takeHold({ page: cabinet.page, runTo });
  for (const [leg, ticks] of strides.entries()) {
    if (ticks !== 0) await stride(ticks, leg * LEG_TICKS);
    await runTo((leg + 1) * LEG_TICKS);
  }
  return run;
}

describe.each(PROFILES)("on $mode", (profile) => {
  test.each([
    ["won", "Winner !!"],
    ["lost", "Loooooser !! :C"],
  ])("a run is %s, the server scores it as the page did, and its tune starts 3 s later", async (ending, words) => {
    const cabinet = await openPage(profile);
    const { ana, page, tones } = cabinet;
    const run = await playTo(ending, profile, cabinet);
    expect(await page.locator("h1:visible").allInnerTexts()).toEqual([words]);
    expect(await page.locator("#hearts canvas:not(.spent)").count()).toBe(run.hearts);

    await page.getByText(/Score saved|Pontuação salva/).waitFor();
    expect(await page.locator("#score").innerText()).toBe(`${run.score}`);
    expect((await ana.save()).scores[`arcade:${profile.mode}`]).toBe(run.score);

    // The last tick fell somewhere in the last frame.
    const effects = await tones();
    expect(effects).toBeGreaterThan(Math.ceil(run.tick / PLAYER.reloadTicks));
    await page.clock.fastForward(3000 - FRAME_MS - 1);
    expect(await tones()).toBe(effects);
    await page.clock.runFor(FRAME_MS + 1);
    expect(await tones()).toBeGreaterThan(effects);

    await page.reload();
    await page.getByText(/scored already|já foi contada/).waitFor();
    expect(await page.locator("#play").isVisible()).toBe(false);
  });

  test("the pause button and a lost focus stop the game, which goes on from the same tick", async () => {
    const { page, press, runTo, tick, phase } = await openPage(profile);
    await press("#play");
    const pauses = [() => press("#pause"), () => page.evaluate(() => dispatchEvent(new FocusEvent("blur")))];
    if (profile.mode === "pc") pauses.push(() => page.keyboard.press("KeyP"));
    for (const [index, pause] of pauses.entries()) {
      const pausedAt = 10 * (index + 1);
      await runTo(pausedAt);
      await pause();
      await page.clock.runFor(500);
      expect([await phase(), await tick()]).toEqual(["paused", pausedAt]);
      await press("#resume");
      await page.clock.runFor(2 * FRAME_MS);
      expect([1, 2]).toContain((await tick()) - pausedAt);
    }
  });
});

test("a score that could not be sent is sent again, and practice afterwards scores nothing", async () => {
  const [profile] = PROFILES;
  const cabinet = await openPage(profile);
  const { ana, page, press } = cabinet;
  await page.route(/\/score/, (route) => route.abort(), { times: 1 });
  const run = await playTo("lost", profile, cabinet);
  await page.getByText("The bot did not answer").waitFor();
  await press("#retry");
  await page.getByText("Score saved").waitFor();
  await page.clock.fastForward(700);
  await press("#practice");
  expect(await cabinet.phase()).toBe("playing");
  expect(await ana.save()).toMatchObject({ scores: { "arcade:pc": run.score }, progress: { arcade: { pageRuns: 1 } } });
});

test("a tap within 700 ms of the result does not skip it", async () => {
  const [, profile] = PROFILES;
  const cabinet = await openPage(profile);
  const { page, press, phase } = cabinet;
  await playTo("lost", profile, cabinet);
  await page.getByText("Pontuação salva").waitFor();
  await press("#practice");
  await page.clock.fastForward(600);
  await press("#practice");
  expect(await phase()).toBe("lost");
  await page.clock.fastForward(100);
  await press("#practice");
  expect(await phase()).toBe("playing");
});
