import { Routes } from "discord.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { builtInWorlds } from "../../src/content/built-in.ts";
import { createRest } from "../../src/discord/client.ts";
import { SpriteEmojis } from "../../src/discord/sprite-emojis.ts";
import { spriteImage } from "../../src/pictures/sprite-image.ts";
import { startSandbox } from "../../src/sandbox/sandbox.ts";
import { openValley } from "../support/valley.ts";

const [WOOD, STONE, CARROT] = ["madeira", "pedra", "cenoura"].map(
  (id) => builtInWorlds().all[0].items.require(id).sprite,
);

async function application(options = {}) {
  const sandbox = await startSandbox(options);
  onTestFinished(() => sandbox.close());
  const { applicationId } = sandbox;
  const rest = createRest(sandbox.apiUrl, sandbox.token, 50, () => undefined);
  async function synchronised(sprites, uploads = true) {
    const emojis = new SpriteEmojis({ rest, applicationId, sprites, uploads });
    await emojis.synchronise();
    return emojis;
  }
  const addByHand = (name) =>
    rest.post(Routes.applicationEmojis(applicationId), {
      body: { name, image: `data:image/png;base64,${spriteImage(WOOD).png.toString("base64")}` },
    });
  return { sandbox, synchronised, addByHand };
}

test("only what is missing is uploaded, and only our own stale emojis are removed", async () => {
  const { sandbox, synchronised, addByHand } = await application();
  const hosts = await addByHand("ipe_logo");
  const first = await synchronised([WOOD, STONE]);
  const second = await synchronised([WOOD, CARROT]);
  expect(sandbox.emojis.map(({ id }) => id)).toEqual([hosts.id, first.of(WOOD).id, second.of(CARROT).id]);
  expect(sandbox.refusals).toEqual([]);
});

test("the other processes use what the first has uploaded, and change nothing", async () => {
  const { sandbox, synchronised } = await application();
  const first = await synchronised([WOOD, STONE]);
  const other = await synchronised([WOOD, CARROT], false);
  expect([other.of(WOOD), other.of(CARROT), sandbox.emojis.length]).toEqual([first.of(WOOD), undefined, 2]);
});

test("uploads keep within the rate limit", async () => {
  const { sandbox, synchronised } = await application({ rates: { emojis: { limit: 2, windowMs: 200 } } });
  await synchronised([WOOD, STONE, CARROT]);
  expect([sandbox.emojis.length, sandbox.refusals]).toEqual([3, []]);
});

test("a sprite shows in text and menus, and Unicode stands in while Discord does not answer", async () => {
  const valley = await openValley({ emojiSprites: [WOOD] });
  const ana = await valley.farmer();
  await ana.give({ madeira: 3 });
  await vi.waitFor(async () => expect((await ana.command("inventario")).text).toContain("<:ipe_"), 10_000);
  const [{ id }] = valley.sandbox.emojis;
  expect(JSON.stringify((await ana.command("coletar")).message.components)).toContain(`"id":"${id}"`);

  valley.sandbox.faults.delay({ match: /emojis/ });
  await valley.restart();
  expect((await ana.command("inventario")).text).toContain("🪵");
});
