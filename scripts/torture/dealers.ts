// Players in a server of their own, who trade, use the market, open their mail and give to the work party. Nobody there
// gathers or sleeps, so all gold and goods can be accounted for.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { builtInWorlds } from "../../src/content/built-in.ts";
import { FARM } from "../../src/content/vocabulary.ts";
import type { Play } from "../../src/play/play.ts";
import type { Reply, Sandbox, SandboxUser } from "../../src/sandbox/sandbox.ts";
import { startCampaign } from "../../src/services/account/campaigns.ts";
import { addTo, receive, receiveGold } from "../../src/services/kernel/inventory.ts";
import { lettersOf } from "../../src/services/mail/letters.ts";
import { MAX_CALLS } from "../../src/services/together/proposals.ts";
import { SALES_TO_GIVE } from "../../src/services/together/tradable.ts";
import { withPlay } from "../../tests/support/saves.ts";
import { type Ledger, readLedger } from "./ledger.ts";
import { answerTo, type Crew, Worker } from "./worker.ts";

const PAIRS = 6;
/** Each way of dealing has a good of its own, so that a bag tells how many deals were made. */
const TRADED = "pedra";
const LISTED = "cenoura";
const GIVEN = "madeira";
const STOCK = 100_000;
/** A letter comes once a day, so each is opened by a new player, and this keeps their number down. */
const CALLER_GAP_MS = 25;
/** A player may send only so many offers, so each trader is a series of pairs. A crash may cost a pair an offer. */
const TRADERS = 3;
const TRADES_A_PAIR = MAX_CALLS / 2;
const TRADE_GAP_MS = 50;

type Pair = Record<"seller" | "buyer", SandboxUser>;

function assertDone(reply: Reply): void {
  assert.doesNotMatch(reply.text, /⚠️/);
}

/** Without its stamp, a guarded button works at once. Its wait is longer than the bot lives. */
async function confirmIfAsked(user: SandboxUser, reply: Reply): Promise<void> {
  const button = reply.buttons.find(({ label, disabled }) => label === "Confirm" && !disabled);
  if (!button?.customId) return;
  assertDone(await answerTo(user.click(reply, { ...button, customId: button.customId.replace(/\|~=\w+$/, "") })));
}

/** An offer that was sent before a crash still stands, and is not confirmed again. */
async function trade({ seller, buyer }: Pair): Promise<void> {
  await sleep(TRADE_GAP_MS);
  const terms = { jogador: buyer, dar: TRADED, "pedir-ouro": 3 };
  await confirmIfAsked(seller, await answerTo(seller.command("trocar", terms)));
  await confirmIfAsked(buyer, await answerTo(buyer.command("trocar", { jogador: seller })));
}

/** All buyers go for the same listings. Crashes leave some unsold, and a seller who has too many is refused. */
async function listAndBuy(seller: SandboxUser, buyer: SandboxUser): Promise<void> {
  await answerTo(seller.command("mercado", { vender: LISTED, quantidade: 1, preco: 5 }));
  assertDone(await answerTo(buyer.command("mercado", { comprar: LISTED, preco: 5 })));
}

/** With a double tap, which must bring one gift. */
async function openLetter(user: SandboxUser): Promise<void> {
  for (const reply of await Promise.all([1, 2].map(() => answerTo(user.command("correio"))))) assertDone(reply);
}

async function giveToParty(user: SandboxUser): Promise<void> {
  assertDone(await answerTo(user.command("meta", { item: GIVEN })));
}

async function settleIn(play: Play, user: SandboxUser, worldId: string, goods: readonly string[]): Promise<void> {
  const { refusal } = await play.run([{ guildId: user.guildId ?? "", userId: user.id }], (session) => {
    const world = session.server.worlds.require(worldId);
    const game = startCampaign(session, { name: "Ana", world, region: world.regions.require(FARM) });
    game.save.earned = SALES_TO_GIVE;
    receiveGold(game, STOCK);
    for (const item of goods) receive(game, item, STOCK);
  });
  if (refusal) throw refusal;
}

/** Only letters bring anything in, and only the work party takes anything out, at a point apiece. */
function assertConserved(opening: Ledger, now: Ledger): void {
  const expected = { ...opening.totals };
  const [letter] = lettersOf(builtInWorlds().require("campo"));
  for (const [item, count] of Object.entries(letter?.gift ?? {})) {
    addTo(expected, item, count * now.lettersOpened);
  }
  expected[GIVEN] = (expected[GIVEN] ?? 0) - now.partyPoints;
  assert.deepEqual(now.totals, expected, "gold or goods were made or lost");
}

/** Call it before the bot starts. `workMs` is the longest that they may have to work in all. */
export async function hireDealers(sandbox: Sandbox, url: string, workMs: number): Promise<Crew> {
  const guildId = sandbox.addGuild();
  const newUser = (): SandboxUser => sandbox.user({ guildId, locale: "en-US" });
  const newPairs = (length: number): Pair[] => Array.from({ length }, () => ({ seller: newUser(), buyer: newUser() }));
  const stalls = newPairs(PAIRS);
  const traders = Array.from({ length: TRADERS }, () => newPairs(Math.ceil(workMs / TRADE_GAP_MS / TRADES_A_PAIR)));
  const pairs = [...stalls, ...traders.flat()];
  const callers = Array.from({ length: Math.ceil(workMs / CALLER_GAP_MS) }, newUser);
  await withPlay(url, (play) =>
    Promise.all([
      ...pairs.map(({ seller }) => settleIn(play, seller, "campo", [TRADED, LISTED])),
      ...pairs.map(({ buyer }, index) => settleIn(play, buyer, index % 2 === 0 ? "campo" : "serra", [])),
      ...callers.map((caller) => settleIn(play, caller, "campo", [GIVEN])),
    ]),
  );
  const opening = await readLedger(url, guildId);

  const gained = (user: SandboxUser, item: string) => (now: Ledger) =>
    (now.bags.get(user.id)?.[item] ?? 0) - (opening.bags.get(user.id)?.[item] ?? 0);
  const eachCaller = (step: (user: SandboxUser) => Promise<void>) => async (number: number) => {
    await sleep(CALLER_GAP_MS);
    await step(callers[number] ?? assert.fail("every caller has had a turn"));
  };
  const counted = new Map<Worker, (now: Ledger) => number>([
    [new Worker("letters", eachCaller(openLetter)), (now) => now.lettersOpened],
    [new Worker("gifts to the work party", eachCaller(giveToParty)), (now) => now.partyHelpers],
  ]);
  for (const series of traders) {
    const pairFor = (number: number): Pair =>
      series[Math.floor(number / TRADES_A_PAIR)] ?? assert.fail("every pair has had its turns");
    const made = (now: Ledger): number => series.reduce((sum, { buyer }) => sum + gained(buyer, TRADED)(now), 0);
    counted.set(new Worker("trades", (number) => trade(pairFor(number))), made);
  }
  for (const { seller, buyer } of stalls) {
    counted.set(new Worker("purchases", () => listAndBuy(seller, buyer)), gained(buyer, LISTED));
  }
  return {
    workers: [...counted.keys()],
    async audit() {
      const now = await readLedger(url, guildId);
      assertConserved(opening, now);
      return [...counted].filter(([worker, stored]) => worker.settle(stored(now))).length;
    },
  };
}
