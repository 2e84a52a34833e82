import { expect, test } from "vitest";
import { SlipGuard } from "../../src/ui/slips.ts";
import { dangerButtons, openValley } from "../support/valley.ts";

test("a tap is a slip for 700 ms after its button was drawn, wherever the stamp's digits come round", () => {
  for (const drawn of [Date.UTC(2027, 0, 4), 30_000 * 36 ** 5 - 1]) {
    let now = drawn;
    const guard = new SlipGuard(() => now);
    const stamp = guard.stamp();
    const slips = [0, 699, 700, 60_000].map((later) => {
      now = drawn + later;
      return guard.isSlip(stamp);
    });
    expect(slips).toEqual([true, true, false, false]);
  }
});

/** The bot's clock is set back after each drawing, so that a slow machine's taps are still too quick. */
async function guardedFarm() {
  const valley = await openValley({ guarded: true });
  const ana = await valley.farmer({ locale: "en-US" });
  const tapAfter = (ms, reply, button) => {
    const drawnAt = Number.parseInt(button.customId.match(/~=(\w+)/)[1], 36);
    valley.skip(ms - ((valley.bot.play.steadyNow() - drawnAt) % 36 ** 5));
    return ana.click(reply, button);
  };
  return { ana, tapAfter };
}

test("a double tap sleeps one night, and typing is never delayed", async () => {
  const { ana, tapAfter } = await guardedFarm();
  const morning = await ana.command("dormir");
  const sleep = morning.buttons.find(({ customId }) => customId.includes("|dormir|"));
  expect((await tapAfter(0, morning, sleep)).text).toContain("slip");
  expect((await ana.save()).day).toBe(2);
  await tapAfter(700, morning, sleep);
  await ana.command("dormir");
  expect((await ana.save()).day).toBe(4);
});

test("any red button is guarded", async () => {
  const { ana, tapAfter } = await guardedFarm();
  const question = await ana.command("apagar");
  await tapAfter(0, question, dangerButtons(question)[0]);
  expect((await ana.save()).name).toBe("Ana");
});
