import { expect, test } from "vitest";
import { button, command, row, withBot } from "./toy-bot.ts";

const fruits = (extra = {}) =>
  row({
    type: 3,
    custom_id: "fruit",
    options: [
      { label: "a", value: "a", ...extra },
      { label: "b", value: "b" },
    ],
  });
const people = row({ type: 5, custom_id: "who" });

test("the same option sends nothing until another is picked or the menu is redrawn", async () => {
  const screen = { components: [fruits(), row(button("Redraw"))] };
  const { sandbox, ana } = await withBot((i) =>
    i.isButton() ? i.update(screen) : i.reply(i.values?.join() ?? screen),
  );
  const reply = await ana.command("go");
  await ana.select(reply, "a");
  await expect(ana.select(reply, "a")).rejects.toThrow("sends nothing");
  expect((await sandbox.user().select(reply, "a")).text).toBe("a");
  expect((await ana.select(reply, "b")).text).toBe("b");
  expect((await ana.select(await ana.click(reply, "Redraw"), "b")).text).toBe("b");
});

test("the option that a menu shows by default sends nothing", async () => {
  const { ana } = await withBot((i) => i.reply({ components: [fruits({ default: true })] }));
  await expect(ana.select(await ana.command("go"), "a")).rejects.toThrow("sends nothing");
});

test("a user menu stays filled through updates, until one takes it away", async () => {
  const { ana } = await withBot((i) => {
    const screen = { components: [row(button("Hide"), button("Show")), ...(i.customId === "Hide" ? [] : [people])] };
    return i.isCommand() ? i.reply(screen) : i.update(screen);
  });
  const filled = await ana.select(await ana.command("go"), ana);
  await expect(ana.select(filled, ana)).rejects.toThrow("sends nothing");
  const emptied = await ana.click(await ana.click(filled, "Hide"), "Show");
  expect((await ana.select(emptied, ana)).updated).toBe(true);
});

test("a user command gets its target, and may share a slash command's name", async () => {
  const commands = [command("go"), { type: 2, name: "go" }, { type: 2, name: "Visit Farm", contexts: [0] }];
  const { sandbox, ana } = await withBot((i) => i.reply(`${i.commandName} ${i.targetUser?.username}`), commands);
  const bia = sandbox.user({ name: "Bia", guildId: null });
  expect((await ana.userCommand("Visit Farm", bia)).text).toBe("Visit Farm Bia");
  expect((await ana.userCommand("go", bia)).text).toBe("go Bia");
  expect((await ana.command("go")).text).toBe("go undefined");
  await expect(ana.command("Visit Farm")).rejects.toThrow("no command");
  await expect(bia.userCommand("Visit Farm", ana)).rejects.toThrow("not offered in DMs");
});

test("user commands are at most 15, and have no description", async () => {
  const { client } = await withBot(() => {});
  const register = (commands) => client.application.commands.set(commands);
  const many = Array.from({ length: 16 }, (_, index) => ({ type: 2, name: `Do ${index}` }));
  expect((await register(many.slice(1))).size).toBe(15);
  await expect(register(many)).rejects.toMatchObject({ code: 30032 });
  await expect(register([{ type: 2, name: "Do", description: "it" }])).rejects.toMatchObject({ code: 50035 });
});
