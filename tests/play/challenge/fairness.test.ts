// Commands are called here as the router calls them, but with no Discord, so that many can be tried.
import { expect, test } from "vitest";
import { twists } from "../../../src/content/challenge/twists.ts";
import { exportSave } from "../../../src/services/account/export.ts";
import { isFinishedRun } from "../../../src/services/kernel/challenge.ts";
import { requireGame } from "../../../src/services/kernel/game.ts";
import { clearNotices } from "../../../src/services/kernel/notices.ts";
import { between, derivedDice, pick } from "../../../src/services/kernel/random.ts";
import { Refusal } from "../../../src/services/kernel/refusal.ts";
import { DEFAULT_SERVER_SETTINGS } from "../../../src/services/kernel/server.ts";
import { writeSettings } from "../../../src/store/servers.ts";
import { decodeAction, encodeAction } from "../../../src/ui/action.ts";
import { Call } from "../../../src/ui/call.ts";
import { fenced, RUN_COMMANDS, worksInRun } from "../../../src/ui/challenge/fence.ts";
import { loadCommands } from "../../../src/ui/registry.ts";
import { compact } from "../../../src/ui/screen.ts";
import { weekOfTwist } from "../../support/challenger.ts";
import { makeLateGame } from "../../support/late-game.ts";
import { begin, keyFor, openPlay } from "../../support/play.ts";

const registry = await loadCommands();
const [ana, bia] = [keyFor(1), keyFor(2)];
const START = { command: "desafio", args: { acao: "comecar" } };
const MOVES_A_DAY = 14;
const ERRANDS = ["coletar", "pescar", "minerar", "plantar", "combater", "comprar", "vender", "status"];
let interactions = 0;

/** Resolves to the screen or the refusal. */
async function call(play, player, invocation) {
  const request = {
    id: String(++interactions),
    player,
    invocation,
    displayName: "Guest",
    isAdmin: true,
    channelIds: [],
  };
  const answer = await new Call({ play, registry }, { ...request, language: "en" }, () => 0)
    .answer(registry.get(invocation.command))
    .catch((error) => (error instanceof Refusal ? error : Promise.reject(error)));
  const seen = ({ account }) => account.challenge && clearNotices(account.challenge, Number.POSITIVE_INFINITY);
  await play.run([player], seen);
  return answer;
}

function movesOn(screen) {
  if (!screen.lines) return [];
  const rows = compact(fenced(screen).rows(registry.shortcuts));
  const actions = rows
    .flatMap((row) => row.choices ?? row)
    .flatMap((control) => (control.disabled ? [] : control.action));
  return actions
    .filter(({ command }) => RUN_COMMANDS.has(command) && !registry.get(command).guarded)
    .map((action) => ({ ...decodeAction(encodeAction("u0", action)), holder: undefined }));
}

const accountOf = async (play, player) => (await play.peek(player)).account;

async function runOf(play, player) {
  const { challenge } = await accountOf(play, player);
  const { name: _, progress, ...run } = exportSave(challenge);
  const { run: _terms, look: _look, ...parts } = JSON.parse(JSON.stringify(progress));
  return { ...run, parts, random: challenge.random };
}

/** Presses whatever its screens offer, to the end of a run, and returns the moves. */
async function wander(play, player, dice) {
  const moves = [];
  let screen = await call(play, player, START);
  while (!isFinishedRun((await accountOf(play, player)).challenge)) {
    const errand = { command: pick(dice, ERRANDS), args: {}, walk: true };
    const offered = movesOn(screen).filter(({ command, args }) => command !== "ir" && Object.keys(args).length > 0);
    const isBedtime = moves.length % MOVES_A_DAY === MOVES_A_DAY - 1;
    const move = isBedtime
      ? { command: "dormir", args: {} }
      : (pick(dice, between(dice, 0, 3) > 0 ? offered : []) ?? errand);
    moves.push(move);
    screen = await call(play, player, move);
  }
  return moves;
}

async function openServer(twist) {
  const opened = await openPlay();
  opened.time.now = weekOfTwist(twist);
  return opened;
}

const configure = (play, settings) =>
  play.servers.configure(ana.guildId, () =>
    play.database.write((client) => writeSettings(client, ana.guildId, { ...DEFAULT_SERVER_SETTINGS, ...settings })),
  );

test.each([1, 6])("the same moves give the same run, whoever plays and whenever: seed %i", async (seed) => {
  const { play, time, newPlay } = await openServer(twists().all[seed].id);
  const dice = derivedDice(seed, "moves", 0);
  await play.run([bia], (session) => makeLateGame(begin(session)));
  const moves = await wander(play, ana, dice);

  await configure(play, { pace: 4, daysPerRealDay: 1, square: "1", switchedOff: ["mail"] });
  await call(play, bia, START);
  const { saves: farms } = await accountOf(play, bia);
  let bot = play;
  for (const [index, move] of moves.entries()) {
    // Days pass in all, and the week turns.
    time.now += between(dice, 0, 6 * 3_600_000);
    if (index === moves.length >> 1) bot = newPlay();
    await call(bot, bia, move);
  }

  const run = await runOf(newPlay(), ana);
  expect(await runOf(newPlay(), bia)).toEqual(run);
  expect(Object.values(run.skills).reduce((a, b) => a + b)).toBeGreaterThan(20);
  const after = await accountOf(newPlay(), bia);
  expect(after.saves.map(({ version }) => version)).toEqual(farms.map(({ version }) => version));
});

test("a run writes nothing but itself, its own board and the album's keepsake", async () => {
  const { play, database } = await openServer("freguesia-exigente");
  await configure(play, { square: "1" });
  await wander(play, ana, derivedDice(2, "moves", 0));
  const tables = await database.read(async (client) => {
    const filled = [];
    for (const name of Object.keys(client).filter((key) => client[key]?.count)) {
      if (await client[name].count()) filled.push(name);
    }
    return filled;
  });
  const own = ["account", "save", "skill", "holding", "planting", "savePart", "server"];
  expect(tables.filter((name) => !own.includes(name)).sort()).toEqual(["post", "score", "tally"]);
  const { scores, posts } = await database.read(async (client) => ({
    scores: await client.score.findMany(),
    posts: await client.post.findMany(),
  }));
  expect([...scores.map(({ board }) => board), ...posts.map(({ key }) => key)]).toEqual([
    expect.stringMatching(/^desafio:/),
    expect.stringMatching(/^challenge:/),
  ]);
  expect([...(await accountOf(play, ana)).parts.keys()].sort()).toEqual(["album", "claims"]);
});

/** Something for each option, so that a command gets as far as its rule. */
function argsFor({ options }, jogador) {
  const samples = { user: jogador, string: "madeira", integer: 1 };
  const needed = Object.entries(options).filter(
    ([, { required, definition }]) => required || definition.kind === "user",
  );
  return Object.fromEntries(needed.map(([name, { definition }]) => [name, samples[definition.kind] ?? 1]));
}

test("no command from outside reaches a run: neither the player's own, a neighbour's nor an admin's", async () => {
  const { play } = await openServer("piracema");
  for (const player of [ana, bia]) await play.run([player], (session) => makeLateGame(begin(session)));
  await call(play, ana, START);
  const before = (await accountOf(play, ana)).challenge;

  const outside = registry.all.filter(({ name }) => !worksInRun({ command: name }));
  expect(outside.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["trocar", "mercado", "meta", "arena", "correio"]),
  );
  // The admin's come last, since one of them bars the player.
  for (const command of outside.toSorted((a, b) => Number(a.admin ?? false) - Number(b.admin ?? false))) {
    const { name, admin, forAnybody, options } = command;
    if (admin && !options.jogador) continue;
    if (!admin) {
      const answer = await call(play, ana, { command: name, args: argsFor(command, bia.userId) });
      if (!forAnybody) expect(answer.reason?.key, name).toBe("refusal.notInRun");
    }
    if (options.jogador) await call(play, bia, { command: name, args: argsFor(command, ana.userId) });
  }
  const after = await accountOf(play, ana);
  expect([after.challenge, after.activeSaveId]).toEqual([before, before.id]);
});

test("an admin's gift goes to the farm, and a run that is switched off can only be left", async () => {
  const { play } = await openServer("piracema");
  await play.run([ana], begin);
  await call(play, ana, START);
  await call(play, bia, { command: "admin dar", args: { jogador: ana.userId, item: "ouro", quantidade: 7 } });
  await configure(play, { switchedOff: ["challenge"] });
  expect((await call(play, ana, { command: "dormir", args: {} })).reason.key).toBe("refusal.switchedOff");
  expect((await accountOf(play, ana)).challenge.gold).toBe(500);
  await call(play, ana, { command: "desafio", args: { acao: "sair" } });
  expect(requireGame(await play.peek(ana)).save).toMatchObject({ day: 1, gold: 507 });
});
