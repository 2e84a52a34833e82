// Presses every kind of button, on a new save and on the largest one. The sandbox refuses whatever Discord would.
import { expect, test } from "vitest";
import { crowdedPack, LATE_GAME_KINDS, makeLateGame } from "../../bench/late-game.ts";
import { decodeAction } from "../../src/discord/action.ts";
import { loadCommands } from "../../src/discord/registry.ts";
import { messages } from "../../src/generated/messages.ts";
import { openValley } from "../support/valley.ts";

const LONGEST_NAME = "*W_".repeat(11).slice(0, 32);
/** How often one kind of press is followed; more than once, since its screen differs with what was pressed. */
const VISITS = 2;

const failures = (language) =>
  Object.entries(messages[language]).flatMap(([key, text]) =>
    key.startsWith("failure.") || ["refusal.unknownCommand", "refusal.notYours"].includes(key) ? [text] : [],
  );

function wordsOf({ text, buttons, menus, files }) {
  const choices = menus.flatMap(({ placeholder, options }) => [
    placeholder,
    ...options.flatMap(({ label, description }) => [label, description]),
  ]);
  return [text, ...buttons.map(({ label }) => label), ...choices, ...files.map(({ description }) => description)].join(
    "\n",
  );
}

/** Presses that differ only in a content id or a number lead to the same kind of screen. */
function kindOf(customId, contentIds) {
  const { command, args } = decodeAction(customId);
  const shape = Object.entries(args).map(([name, value]) =>
    contentIds.has(value) || /^\d{2,}$/.test(value) ? name : `${name}=${value}`,
  );
  return [command, ...shape].join(" ");
}

async function walk(valley, user, language) {
  const { play } = valley.bot;
  const key = { guildId: user.guildId, userId: user.id };
  const world = (await play.peek(key)).server.worlds.require("campo");
  const contentIds = new Set(Object.values(world).flatMap((section) => section?.all?.map(({ id }) => id) ?? []));
  const rawId = new RegExp(
    `(?<![\\w/-])(${[...contentIds].filter((id) => /-.*-|^(semente|minerio)-/.test(id)).join("|")})(?![\\w-])`,
  );
  const shownNames = world.items.all.map(({ name }) => name[language]).filter((name) => rawId.test(name.toLowerCase()));

  /** Puts the account back as it was when a screen was drawn, so that its buttons are all still current. */
  const rewind = (then) =>
    play.run([key], ({ account }) => {
      const versionOf = ({ id }) => account.saves.find((save) => save.id === id)?.version ?? 0;
      const saves = then.saves.map((save) => ({ ...save, version: versionOf(save) }));
      Object.assign(account, { saves, parts: then.parts, activeSaveId: then.activeSaveId });
    });

  const presses = new Map();
  const reached = new Set();
  const waiting = [];
  async function look(how, from, act) {
    await rewind(from);
    let reply = await act();
    if (reply.modal)
      reply = await user.submit(
        reply,
        Object.fromEntries(reply.modal.components.map(({ component }) => [component.custom_id, "12"])),
      );
    const words = shownNames.reduce((text, name) => text.replaceAll(name, ""), wordsOf(reply));
    for (const failure of failures(language)) expect(words, how).not.toContain(failure);
    expect(words, how).not.toMatch(/undefined|NaN|\[object|[{}]|\bnull\b/);
    expect(words, how).not.toMatch(rawId);
    for (const file of reply.files.filter(({ name }) => name.endsWith(".png")))
      expect(file.description, how).toBeTruthy();
    waiting.push({ reply, account: (await play.peek(key)).account });
  }

  const { account: start } = await play.peek(key);
  for (const { name, options } of (await loadCommands()).all.filter(({ slash, admin }) => slash && !admin)) {
    reached.add(name);
    await look(`/${name}`, start, () => user.command(name));
    for (const [option] of Object.entries(options).filter(([, { suggest, hidden }]) => suggest && !hidden)) {
      const choices = await user.autocomplete(name, option, "");
      expect(choices.map((choice) => choice.name).join("\n")).not.toMatch(/undefined|NaN|[{}]/);
      for (const { value } of [choices[0], choices.at(-1)].filter(Boolean)) {
        await look(`/${name} ${value}`, start, () => user.command(name, { [option]: value }));
      }
    }
  }

  for (const { reply, account } of waiting) {
    const targets = [
      ...reply.buttons
        .filter(({ customId, disabled }) => customId && !disabled)
        .map((button) => [button.customId, () => user.click(reply, button)]),
      ...reply.menus.flatMap((menu) =>
        menu.options.toReversed().map(({ value }) => [value, () => user.select(reply, value, menu)]),
      ),
    ];
    for (const [id, press] of targets) {
      const kind = kindOf(id, contentIds);
      presses.set(kind, (presses.get(kind) ?? 0) + 1);
      reached.add(decodeAction(id).command);
      if (presses.get(kind) <= VISITS) await look(id, account, press);
    }
  }
  return { reached, screens: waiting.length };
}

test.each([
  ["pt", "pt-BR"],
  ["en", "en-US"],
])("in %s no screen has a dead button, a raw id or missing text", { timeout: 400_000 }, async (language, locale) => {
  const valley = await openValley();
  const newcomer = await walk(valley, await valley.farmer({ locale }), language);

  const guildId = valley.sandbox.addGuild();
  const pack = { guildId, kind: "world", id: "campo", source: crowdedPack() };
  await valley.bot.play.database.write((client) => client.pack.create({ data: pack }));
  const veteran = await valley.farmer({ locale, guildId, name: LONGEST_NAME });
  await veteran.arrange(makeLateGame);
  await veteran.arrange(({ save }) => Object.assign(save, { energy: 10 }));
  expect(Object.keys((await veteran.save()).inventory).length).toBeGreaterThanOrEqual(LATE_GAME_KINDS);
  const late = await walk(valley, veteran, language);

  const reached = new Set([...newcomer.reached, ...late.reached]);
  expect([...reached]).toEqual(
    expect.arrayContaining(["vender-tudo", "replantar", "comer-ate-encher", "desmaiar", "mostrar"]),
  );
  expect(Math.min(newcomer.screens, late.screens)).toBeGreaterThan(150);
});
