// Presses every kind of button, on a new save, on the largest one and in each rarer situation.
// The sandbox refuses whatever Discord would.
import { expect, test } from "vitest";
import { messages } from "../../src/generated/messages.ts";
import { derivedDice } from "../../src/services/kernel/random.ts";
import { loadCommands } from "../../src/ui/registry.ts";
import { contentIdsFor, crawl } from "../support/crawl.ts";
import { LATE_GAME_KINDS, makeLateGame } from "../support/late-game.ts";
import { installCrowdedPack } from "../support/saves.ts";
import { loadSituations, longestName, stage } from "../support/situations.ts";
import { openValley } from "../support/valley.ts";

const LONGEST_NAME = longestName(32);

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

/** `plan` takes the players, and says where their crawl starts and how far it goes. */
async function walk(valley, user, language, plan) {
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
    ...(await plan({ play, user, friend })),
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

  const from = (commands, within) => (players) => ({ ...players, commands, within });
  const reached = [
    ...(await walk(valley, await valley.farmer({ locale }), language, from(forPlayers))),
    ...(await walk(valley, veteran, language, from(forPlayers))),
    ...(await walk(valley, veteran, language, from(forAdmins, /^admin|^cancelar/))),
  ];
  for (const situation of await loadSituations()) {
    const user = await valley.farmer({ locale, guildId: valley.sandbox.addGuild(), admin: situation.admin });
    reached.push(...(await walk(valley, user, language, (players) => stage(situation, players, all))));
  }
  expect(all.map(({ name }) => name).filter((name) => !reached.includes(name))).toEqual([]);
});
