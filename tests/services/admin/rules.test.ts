import fc from "fast-check";
import { expect, test } from "vitest";
import { builtInWorlds } from "../../../src/content/built-in.ts";
import { Lookup } from "../../../src/content/lookup.ts";
import { barred, setBarred } from "../../../src/services/account/admission.ts";
import { erase, isSpent } from "../../../src/services/account/erasure.ts";
import { preferences } from "../../../src/services/account/preferences.ts";
import { GOLD, giveGoods, takeGoods } from "../../../src/services/admin/goods.ts";
import { planUndo } from "../../../src/services/admin/resets.ts";
import { applyWishes, MAX_CHANNELS } from "../../../src/services/admin/settings.ts";
import { MAX_OWN_WORLDS, removal, requireRoomFor } from "../../../src/services/admin/worlds.ts";
import { realDay } from "../../../src/services/kernel/game.ts";
import { MAX_GOLD } from "../../../src/services/kernel/inventory.ts";
import { DEFAULT_SERVER_SETTINGS as DEFAULTS } from "../../../src/services/kernel/server.ts";
import { payGold } from "../../../src/services/side-games.ts";
import { player } from "../../support/player.ts";

test("gifts are no earnings, and start no clock", () => {
  const ana = player();
  ana.do(giveGoods, GOLD, 100);
  expect(ana.save).toMatchObject({ gold: 600, earned: 0, clockAt: null });
});

test("giving and taking are whole or refused", () => {
  const ana = player({ has: { madeira: 2 } });
  expect(ana.refusal(takeGoods, ana.item("madeira"), 3)).toBe("tooMuchToTake");
  expect(ana.refusal(giveGoods, GOLD, MAX_GOLD - 499)).toBe("tooMuchToGive");
  expect(ana.refusal(giveGoods, { ...GOLD, id: "unheard-of" }, 1)).toBe("notInTheirWorld");
  ana.do(takeGoods, ana.item("madeira"), 2);
  ana.do(giveGoods, GOLD, MAX_GOLD - 500);
  expect([ana.save.inventory.has("madeira"), ana.save.gold]).toEqual([false, MAX_GOLD]);
});

test("an undo loses no campaign, passes no limit, and skips only where the slots are full", () => {
  const held = fc.array(fc.tuple(fc.nat(3), fc.nat(3)), { maxLength: 5 });
  const property = fc.property(held, (players) => {
    const slots = (side) =>
      players.flatMap((counts, user) =>
        Array.from({ length: counts[side] }, (_, id) => ({ id, userId: `${user}`, world: "campo" })),
      );
    const { restored, skipped } = planUndo(slots(0), slots(1));
    expect(restored.length + skipped.length).toBe(slots(0).length);
    for (const [user, [reset, living]] of players.entries()) {
      expect(restored.filter(({ userId }) => userId === `${user}`)).toHaveLength(Math.min(reset, 3 - living));
    }
  });
  fc.assert(property, { seed: 1 });
});

test("a wish changes its own setting alone, and a channel or world named twice goes back", () => {
  const world = builtInWorlds().require("serra");
  const changed = applyWishes(DEFAULTS, { channel: "7", world, daysPerRealDay: 2, arena: false });
  expect(changed).toEqual({
    ...DEFAULTS,
    channels: ["7"],
    closedWorlds: ["serra"],
    daysPerRealDay: 2,
    closedSideGames: ["arena"],
  });
  expect(applyWishes(changed, {})).toEqual(changed);
  expect(applyWishes(changed, { channel: "7", world, daysPerRealDay: 0, arena: true })).toEqual(DEFAULTS);
  const channels = Array.from({ length: MAX_CHANNELS }, (_, id) => `${id}`);
  expect(() => applyWishes({ ...DEFAULTS, channels }, { channel: "new" })).toThrow("tooManyChannels");
});

test("a server's own worlds are limited in number, and each has its own name", () => {
  const world = (id, name = id) => ({ id, name: { pt: name, en: name } });
  const own = Array.from({ length: MAX_OWN_WORLDS }, (_, index) => world(`w${index}`));
  const server = { settings: DEFAULTS, packs: [], worlds: new Lookup([...builtInWorlds().all, ...own]) };
  expect(() => requireRoomFor(server, world("new"))).toThrow("tooManyWorlds");
  expect(() => requireRoomFor(server, world("w1", "W0"))).toThrow("worldNameTaken");
  expect(() => requireRoomFor(server, world("w1", "Renamed"))).not.toThrow();
  expect(() => removal(server, world("campo"), 0)).toThrow("cannotRemoveBuiltIn");
  expect(() =>
    requireRoomFor({ ...server, settings: removal(server, own[0], 0).settings }, world("new")),
  ).not.toThrow();
});

test("erasing keeps a bar and today's caps, and nothing else", () => {
  const ana = player();
  ana.do((game) => {
    payGold(game, "arena", 10);
    preferences.edit(game.account, (chosen) => Object.assign(chosen, { language: "en" }));
    setBarred(game, true);
    erase(game);
  });
  const { account } = ana.session;
  const today = realDay(ana.session);
  expect([account.saves, [...account.parts.keys()]]).toEqual([[], ["prizes", "barred"]]);
  expect(isSpent(account.parts, today + 1)).toBe(false);
  barred.clear(account);
  expect([isSpent(account.parts, today), isSpent(account.parts, today + 1)]).toEqual([false, true]);
});
