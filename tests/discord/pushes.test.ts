import { setImmediate as settle } from "node:timers/promises";
import { DiscordAPIError } from "discord.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { Pushes } from "../../src/discord/pushes.ts";
import { createLog } from "../../src/log.ts";
import { preferences } from "../../src/services/account/preferences.ts";
import { player } from "../support/player.ts";

test("after error 40003 no DM is opened for a minute, then for two, and nobody is taken to have closed theirs", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  let tooFast = true;
  const post = vi.fn(async () => {
    if (tooFast) throw new DiscordAPIError({ code: 40003, message: "Too fast" }, 40003, 403, "POST", "", {});
    return { id: "7" };
  });
  const pushes = new Pushes({ post }, { message: async () => ({ body: {}, files: [] }) }, createLog("silent"));
  async function requestsAfter(seconds, userId) {
    const { game } = player({ userId });
    preferences.write(game.account, { ...preferences.read(game.account), dmLanguage: "en" });
    vi.advanceTimersByTime(seconds * 1000);
    post.mockClear();
    pushes.send(game, () => ({ lines: [] }));
    await settle();
    return post.mock.calls.map(([route]) => route);
  }
  const OPEN = "/users/@me/channels";
  expect(await requestsAfter(0, "1")).toEqual([OPEN]);
  expect(await requestsAfter(59, "2")).toEqual([]);
  expect(await requestsAfter(2, "2")).toEqual([OPEN]);
  expect(await requestsAfter(119, "3")).toEqual([]);
  tooFast = false;
  expect(await requestsAfter(2, "1")).toEqual([OPEN, "/channels/7/messages"]);
});

test("a DM that was asked for goes as a DM, in its language, to a player who wants no others", async () => {
  const post = vi.fn(async () => ({ id: "7" }));
  const message = vi.fn(async () => ({ body: {}, files: [] }));
  const pushes = new Pushes({ post }, { message }, createLog("silent"));
  const { game } = player();
  pushes.noteInteraction({ player: game.account, applicationId: "1", token: "live" }, "en");
  const onClosedDms = vi.fn(async () => {});
  pushes.sendAsked(game, { lines: [] }, "pt", onClosedDms);
  await settle();
  expect(post.mock.calls.map(([route]) => route)).toEqual(["/users/@me/channels", "/channels/7/messages"]);
  expect(message.mock.calls[0][1].language).toBe("pt");
  expect(onClosedDms).not.toHaveBeenCalled();

  post.mockRejectedValue(new DiscordAPIError({ code: 50007, message: "Closed" }, 50007, 403, "POST", "", {}));
  pushes.sendAsked(game, { lines: [] }, "pt", onClosedDms);
  await settle();
  expect(onClosedDms).toHaveBeenCalledOnce();
});
