import { expect, test } from "vitest";
import { Field } from "../../src/sandbox/limits/field.ts";
import { Emojis } from "../../src/sandbox/state/emojis.ts";
import { button, row, withBot } from "./toy-bot.ts";

const image = (bytes) => `data:image/png;base64,${Buffer.from(bytes).toString("base64")}`;

test("an emoji is uploaded, listed, served, renamed, used in a button, and refused there once deleted", async () => {
  let id = "";
  const { sandbox, ana, client } = await withBot((i) => i.reply({ components: [row(button("A", { emoji: { id } }))] }));
  const { emojis } = client.application;
  ({ id } = await emojis.create({ name: "wood", attachment: image("pixels") }));
  await emojis.edit(id, { name: "log" });
  expect((await emojis.fetch()).map(({ name }) => name)).toEqual(["log"]);
  expect(await (await fetch(`${sandbox.pageUrl}emojis/${id}.png`)).text()).toBe("pixels");
  expect((await ana.command("go")).buttons).toMatchObject([{ emojiId: id }]);

  await emojis.delete(id);
  await expect(ana.command("go")).rejects.toThrow("COMPONENT_INVALID_EMOJI");
  await expect(emojis.delete(id)).rejects.toMatchObject({ code: 10014 });
});

test("uploads have a rate limit of their own", async () => {
  const { sandbox } = await withBot(() => {}, undefined, { rates: { emojis: { limit: 1, windowMs: 60_000 } } });
  const headers = { authorization: `Bot ${sandbox.token}`, "content-type": "application/json" };
  const url = `${sandbox.apiUrl}/v10/applications/${sandbox.applicationId}/emojis`;
  const upload = (name) => fetch(url, { method: "POST", headers, body: JSON.stringify({ name, image: image("x") }) });
  expect([(await upload("one")).status, (await upload("two")).status]).toEqual([200, 429]);
  expect(sandbox.emojis).toMatchObject([{ name: "one" }]);
});

test("a name, an image and the count each have their limit", () => {
  const emojis = new Emojis();
  const create = (name, data = image("x")) => emojis.create(new Field({ name, image: data }));
  create("wood", image(Buffer.alloc(256 * 1024)));
  expect(() => create("wood")).toThrow("ALREADY_TAKEN");
  expect(() => create("w")).toThrow("BAD_LENGTH");
  expect(() => create("pão")).toThrow("STRING_TYPE_REGEX");
  expect(() => create("big", image(Buffer.alloc(256 * 1024 + 1)))).toThrow("256 KiB");
  expect(() => create("page", "data:text/html;base64,AAAA")).toThrow("IMAGE_INVALID");
  for (let count = 1; count < 2000; count++) create(`e${count}`);
  expect(() => create("last")).toThrow("Maximum number of emojis");
});
