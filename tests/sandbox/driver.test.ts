import { expect, test, vi } from "vitest";
import { button, command, connectBot, option, row, withBot } from "./toy-bot.ts";

const give = command("admin", [
  option(1, "give", {
    options: [
      option(3, "item", { required: true, autocomplete: true }),
      option(4, "count", { min_value: 1, max_value: 9 }),
      option(10, "share"),
      option(5, "loud"),
      option(6, "to"),
      option(7, "where"),
      option(11, "file"),
    ],
  }),
]);

test("every kind of option reaches discord.js, with who sent it", async () => {
  const { sandbox, ana } = await withBot(
    async (i) => {
      const { options } = i;
      const file = await (await fetch(options.getAttachment("file").url)).text();
      const values = [options.getString("item"), options.getInteger("count"), options.getNumber("share")];
      const others = [options.getBoolean("loud"), options.getUser("to").username, options.getChannel("where").id, file];
      const who = [i.user.username, i.locale, i.memberPermissions.has("ManageGuild")];
      await i.reply([options.getSubcommand(), ...values, ...others, ...who].join());
    },
    [give],
  );
  const boss = sandbox.user({ name: "Bia", locale: "en-US", admin: true });
  const file = { name: "a b.txt", bytes: Buffer.from("olá") };
  const values = { item: "wood", count: 3, share: 0.5, loud: false, to: ana, where: ana.channelId, file };

  const sent = `give,wood,3,0.5,false,Ana,${ana.channelId},olá`;
  expect((await boss.command("admin give", values)).text).toBe(`${sent},Bia,en-US,true`);
  expect((await ana.command("admin give", values)).text).toBe(`${sent},Ana,pt-BR,false`);
  expect(sandbox.refusals).toEqual([]);
});

test("what Discord's client would stop is sent only when unchecked", async () => {
  const { ana } = await withBot((i) => i.reply(`${i.options.getInteger("count")}`), [give]);
  await expect(ana.command("admin")).rejects.toThrow("no command /admin");
  await expect(ana.command("admin give")).rejects.toThrow('"item" of /admin give is required');
  await expect(ana.command("admin give", { item: "a", size: 1 })).rejects.toThrow('no option "size"');
  await expect(ana.command("admin give", { item: "a", count: 0 })).rejects.toThrow("at least 1");
  await expect(ana.command("admin give", { item: "a", count: 1.5 })).rejects.toThrow("whole number");
  expect((await ana.command("admin give", { count: -5 }, { unchecked: true })).text).toBe("-5");
});

test("autocomplete sees the typed text and the other options", async () => {
  const { ana } = await withBot(
    (i) => i.respond([{ name: `${i.options.getFocused()}×${i.options.getInteger("count")}`, value: "wood" }]),
    [give],
  );
  expect(await ana.autocomplete("admin give", "item", "wo", { count: 2 })).toEqual([{ name: "wo×2", value: "wood" }]);
});

test("a click updates the message, and the old snapshot stays clickable, also for the next bot", async () => {
  let clicks = 0;
  const handle = (i) =>
    i.isButton()
      ? i.update({ content: `${i.user.username} ${++clicks}`, components: [] })
      : i.reply({ content: "hi", embeds: [{ title: "T" }], components: [row(button("Again"))], flags: 64 });
  const { sandbox, ana, client } = await withBot(handle);
  const first = await ana.command("go");
  expect(await ana.click(first, /again/i)).toMatchObject({
    text: "Ana 1\nT",
    updated: true,
    ephemeral: true,
    buttons: [],
  });
  expect(first).toMatchObject({ text: "hi\nT", updated: false, buttons: [{ label: "Again" }] });

  await client.destroy();
  await connectBot(sandbox, handle);
  expect((await sandbox.user({ name: "Bia" }).click(first, "Again")).text).toBe("Bia 2\nT");
  await expect(ana.click(first, "Nope")).rejects.toThrow("The reply has [Again]");
});

test("select finds the menu that holds the value, or the user menu", async () => {
  const menu = (custom_id, value) => row({ type: 3, custom_id, options: [{ label: value, value }] });
  const { ana } = await withBot((i) =>
    i.isAnySelectMenu()
      ? i.reply(`${i.customId} ${i.users?.first().username ?? i.values}`)
      : i.reply({ components: [menu("a", "x"), menu("b", "y"), row({ type: 5, custom_id: "who" })] }),
  );
  const reply = await ana.command("go");
  expect((await ana.select(reply, "y")).text).toBe("b y");
  expect((await ana.select(reply, ana)).text).toBe("who Ana");
  await expect(ana.select(reply, "z")).rejects.toThrow("No menu offers z");
});

test("a modal opened by a button can update that button's message", async () => {
  const input = (custom_id, extra) => ({ type: 4, style: 1, custom_id, ...extra });
  const components = [{ type: 18, label: "A", component: input("a") }, row(input("b", { label: "B", value: "kept" }))];
  const { ana } = await withBot((i) => {
    if (i.isButton()) return i.showModal({ custom_id: "m", title: "Form", components });
    if (i.isModalSubmit()) return i.update(`${i.fields.getTextInputValue("a")} ${i.fields.getTextInputValue("b")}`);
    return i.reply({ components: [row(button("Open"))] });
  });
  const form = await ana.click(await ana.command("go"), "Open");
  expect(form.modal.title).toBe("Form");
  await expect(ana.submit(form, {})).rejects.toThrow('"a" is required');
  expect(await ana.submit(form, { a: "typed" })).toMatchObject({ text: "typed kept", updated: true });
});

test("a deferred reply resolves with its edit and stays private; follow-ups and DMs are collected", async () => {
  const { ana } = await withBot(async (i) => {
    if (i.isButton()) return i.update(`in a server: ${i.inGuild()}`);
    await i.deferReply({ flags: 64 });
    await i.editReply("done");
    await i.followUp("more");
    await i.user.send({ content: "psst", components: [row(button("Here"))] });
  });
  expect(await ana.command("go")).toMatchObject({ text: "done", ephemeral: true });
  await vi.waitUntil(() => ana.dms.length, 30_000);
  expect(ana.followUps).toMatchObject([{ text: "more", ephemeral: false }]);
  expect((await ana.click(ana.dms[0], "Here")).text).toBe("in a server: false");
});

test("an edit keeps old files unless it lists the attachments", async () => {
  const file = (name) => ({ attachment: Buffer.from(name), name, description: `alt of ${name}` });
  const { ana } = await withBot((i) => {
    if (i.customId === "Keep") return i.update("kept");
    if (i.customId === "Swap") return i.update({ embeds: [], files: [file("b.png")] });
    const embeds = [{ image: { url: "attachment://a.png" } }];
    return i.reply({ embeds, files: [file("a.png")], components: [row(button("Keep"), button("Swap"))] });
  });
  const reply = await ana.command("go");
  expect(reply.files).toEqual([{ name: "a.png", description: "alt of a.png", bytes: Buffer.from("a.png") }]);
  expect(await (await fetch(reply.message.embeds[0].image.url)).text()).toBe("a.png");
  expect((await ana.click(reply, "Keep")).files).toMatchObject([{ name: "a.png" }]);
  expect((await ana.click(reply, "Swap")).files).toMatchObject([{ name: "b.png" }]);
});

test("a refused answer rejects with the reason, which discord.js sees too", async () => {
  const { sandbox, ana, errors } = await withBot((i) => i.reply({ components: [row(button("A"), button("A"))] }));
  await expect(ana.command("go")).rejects.toThrow("data.components.0.components.1.custom_id [COMPONENT_CUSTOM_ID_DUP");
  expect(sandbox.refusals).toMatchObject([{ status: 400, code: 50035 }]);
  await vi.waitUntil(() => errors.length, 30_000);
  expect(errors[0].message).toContain("data.components[0].components[1].custom_id");
});
