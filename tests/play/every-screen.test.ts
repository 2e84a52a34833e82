// Presses every kind of button, on a new save and on the largest one. The sandbox refuses whatever Discord would.
import { expect, test } from "vitest";
import { contentIdsFor, crawl } from "../../bench/crawl.ts";
import { LATE_GAME_KINDS, makeLateGame } from "../../bench/late-game.ts";
import { installCrowdedPack } from "../../bench/saves.ts";
import { loadCommands } from "../../src/discord/registry.ts";
import { messages } from "../../src/generated/messages.ts";
import { derivedDice } from "../../src/services/random.ts";
import { openValley } from "../support/valley.ts";

const LONGEST_NAME = "*W_".repeat(11).slice(0, 32);

/** These take another player's move, a long game, a wound or a file first. Their features' own tests press them. */
const OUT_OF_REACH = [
  "admin-remover",
  "admin-perguntas",
  "aventura-retire",
  "aventura-rest",
  "aventura-equip",
  "aventura-travel",
  "aventura-boss",
  "troca-abrir",
];

const failures = (language) =>
  Object.entries(messages[language]).flatMap(([key, text]) =>
    key.startsWith("failure.") || ["refusal.unknownCommand", "refusal.notYours"].includes(key) ? [text] : [],
  );

function wordsOf(answer) {
  if (Array.isArray(answer)) return answer.map(({ name }) => name).join("\n");
  const { text, buttons, menus, files, modal } = answer;
  const choices = menus.flatMap(({ placeholder, options }) => [
    placeholder,
    ...options.flatMap(({ label, description }) => [label, description]),
  ]);
  const form = modal ? [modal.title, ...modal.components.map(({ label }) => label)] : [];
  return [
    text,
    ...buttons.map(({ label }) => label),
    ...choices,
    ...form,
    ...files.map(({ description }) => description),
  ].join("\n");
}

async function walk(valley, user, commands, language, within = /./) {
  const { play } = valley.bot;
  // The same rolls on every run, so that the same screens are reached.
  await user.arrange(({ save }) => Object.assign(save, { seed: 1, ...derivedDice(1, "walk", 0) }));
  const friend = await valley.farmer({ guildId: user.guildId, name: LONGEST_NAME });
  await friend.arrange(({ save }) =>
    Object.assign(save, { listings: new Map([[1, { item: "sardinha", count: 9, unitPrice: 12 }]]) }),
  );
  // Ids of one or two words, such as "batata-doce", are also what things are called.
  const ids = [...(await contentIdsFor(play, user.guildId))].filter((id) =>
    /-.*-.*-|^(semente|minerio|barra)-/.test(id),
  );
  const rawId = new RegExp(`(?<![\\w-])(${ids.join("|")})(?![\\w-])`);
  const reached = [];
  await crawl({
    play,
    user,
    friend,
    commands,
    within,
    async onAttempt({ command, kind, rewind, make }) {
      reached.push(command);
      await rewind();
      const answer = await make();
      const words = wordsOf(answer);
      for (const failure of failures(language)) expect(words, kind).not.toContain(failure);
      expect(words, kind).not.toMatch(/undefined|NaN|\[object|\{\w+[,}]/);
      expect(words, kind).not.toMatch(rawId);
      for (const { name, description } of answer.files ?? [])
        if (name.endsWith(".png")) expect(description, kind).toBeTruthy();
      return answer;
    },
  });
  return reached;
}

/** Starts an arena campaign with the longest names, and walks to the gate of its first stage. */
async function enterArena(user) {
  const tap = (reply, id) =>
    user.click(
      reply,
      reply.buttons.find(({ customId }) => id.test(customId)),
    );
  let reply = await user.command("arena");
  while (!reply.modal) reply = await tap(reply, /arena-novo/);
  reply = await user.submit(
    reply,
    Object.fromEntries(
      reply.modal.components.map(({ component }) => [component.custom_id, LONGEST_NAME.slice(0, component.max_length)]),
    ),
  );
  while (!reply.buttons.some(({ customId }) => customId.includes("arena-entrar")))
    reply = await tap(reply, /rumo=(leste|east)/);
}

test.each([
  ["pt", "pt-BR"],
  ["en", "en-US"],
])("in %s no screen has a dead button, a raw id or missing text", { timeout: 400_000 }, async (language, locale) => {
  const valley = await openValley({ sandboxed: true });
  const { all } = await loadCommands();
  const [forAdmins, forPlayers] = [all.filter(({ admin }) => admin), all.filter(({ admin }) => !admin)];

  const guildId = valley.sandbox.addGuild();
  await installCrowdedPack(valley.bot.play, guildId);
  const veteran = await valley.farmer({ locale, guildId, name: LONGEST_NAME, admin: true });
  await veteran.arrange(makeLateGame);
  expect(Object.keys((await veteran.save()).inventory).length).toBeGreaterThanOrEqual(LATE_GAME_KINDS);

  const exhausted = await valley.farmer({ locale });
  await exhausted.command("coletar", { item: "madeira", vezes: 18 });
  await exhausted.command("coletar", { item: "amora" });

  const trainer = await valley.farmer({ locale });
  await enterArena(trainer);
  const only = (wanted) => forPlayers.filter(({ name }) => name === wanted);

  const reached = new Set([
    ...(await walk(valley, trainer, only("arena"), language, /^arena/)),
    ...(await walk(valley, exhausted, only("status"), language, /^(status|desmaiar|comer|coletar)/)),
    ...(await walk(valley, await valley.farmer({ locale }), forPlayers, language)),
    ...(await walk(valley, veteran, forPlayers, language)),
    ...(await walk(valley, veteran, forAdmins, language, /^admin|^cancelar/)),
  ]);
  expect(all.map(({ name }) => name).filter((name) => !reached.has(name) && !OUT_OF_REACH.includes(name))).toEqual([]);
});
