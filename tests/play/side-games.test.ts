// What the adventure, the arena and the arcade have in common.
import { describe, expect, test } from "vitest";
import { labels, openValley } from "../support/valley.ts";

describe.each([
  { game: "aventura", place: "estalagem", label: "Adventure", begin: ["Start", "Sentinel"] },
  { game: "arena", place: "arena", label: "Arena", begin: ["New game", "Woman", "Easy", "Agilist"] },
  { game: "fliperama", place: "fliperama", label: "Arcade", begin: ["Play turn by turn"] },
])("/$game", ({ game, place, label, begin }) => {
  const calls = (id) => id.split("|")[1] === game;

  /** Where the panel has the game: on a button, in its menu, or nowhere. */
  async function offers(user) {
    const panel = await user.command("status");
    if (panel.buttons.some(({ customId }) => calls(customId))) return "button";
    return panel.menus.some(({ options }) => options.some(({ value }) => calls(value))) ? "menu" : "nowhere";
  }

  test("is off a new farmer's panel, starts from its place, pauses the clock, and is listed once played", async () => {
    const ana = await (await openValley()).farmer({ locale: "en-US" });
    expect(await offers(ana)).toBe("nowhere");
    let reply = await ana.command("ir", { destino: place });
    expect(await offers(ana)).toBe("button");
    expect((await ana.save()).clockRunning).toBe(true);

    for (const button of [label, ...begin]) reply = await ana.click(reply, button);
    if (reply.modal) await ana.submit(reply, { nome: "Iara" });
    expect((await ana.save()).clockRunning).toBe(false);
    await ana.command("ir", { destino: "fazenda" });
    expect(await offers(ana)).toBe("menu");
  });

  test("is listed from day 8, until an admin turns it off, and its old buttons with it", async () => {
    const ana = await (await openValley()).farmer({ locale: "en-US", admin: true });
    await ana.arrange(({ save }) => Object.assign(save, { day: 8 }));
    expect(await offers(ana)).toBe("menu");
    await ana.command("ir", { destino: place });
    expect(await offers(ana)).toBe("button");
    const menu = await ana.command(game);

    await ana.command("admin config", { [game]: false });
    expect(await offers(ana)).toBe("nowhere");
    expect((await ana.command(game)).text).toContain("turned this game off");
    for (const button of labels(menu).filter((each) => each !== "Status")) {
      expect((await ana.click(menu, button)).text, button).toContain("turned this game off");
    }
  });
});
