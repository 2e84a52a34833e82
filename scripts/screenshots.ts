// Makes the README's pictures by playing the game on the sandbox's page.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "playwright-core";
import { drawnEntries } from "../src/content/drawn-entries.ts";
import { createLog } from "../src/log.ts";
import { startBot } from "../src/main.ts";
import type { Play } from "../src/play/play.ts";
import { startSandbox } from "../src/sandbox/sandbox.ts";
import { type Game, requireGame } from "../src/services/kernel/game.ts";
import { receive } from "../src/services/kernel/inventory.ts";
import { thisWeek } from "../src/services/kernel/real-dates.ts";
import type { Planting, PlayerKey } from "../src/services/kernel/save.ts";
import { weatherOn } from "../src/services/kernel/weather.ts";
import { attractVisitor } from "../src/services/visitors/arrival.ts";
import { readSettings } from "../src/settings.ts";
import { type ChannelPage, launchBrowser, openChannel } from "../tests/support/browser.ts";
import { makeLateGame } from "../tests/support/late-game.ts";
import { arrangeParty } from "../tests/support/work-party.ts";
import { sideBySide } from "./side-by-side.ts";

const EMOJI_UPLOAD_MS = 25_000;
const PHONE = { width: 440, height: 1600 };

const ROWS = [
  { crop: "morango", age: 7 },
  { crop: "cenoura", age: 3 },
  { crop: "tulipa", age: 5 },
  { crop: "tulipa", age: 5 },
];
const PLOTS_A_ROW = 12;

/** A sunny morning in the second spring, with crops at every stage. */
function thriving(game: Game): void {
  const { save, world } = game;
  makeLateGame(game);
  while (weatherOn(game) !== "sol") save.day += 1;
  const plantings = ROWS.flatMap(({ crop, age }) => {
    const plantedDay = save.day - age;
    const harvestDay = plantedDay + world.crops.require(crop).days;
    return Array<Planting>(PLOTS_A_ROW).fill({
      crop,
      plantedDay,
      harvestDay,
      wateredDay: 0,
      waterings: 0,
      fertiliser: 0,
    });
  });
  const inventory = new Map([...save.inventory.keys()].map((id) => [id, id === "feno" ? 99 : 1]));
  Object.assign(save, {
    gold: 12_580,
    energy: 85,
    minute: 9 * 60 + 20,
    plantings: new Map(plantings.entries()),
    inventory,
  });
}

async function lastMessage(channel: ChannelPage): Promise<Buffer> {
  await channel.page.mouse.move(0, 0);
  await channel.page.evaluate(
    "Promise.all([...document.images].map((image) => image.decode())).then(() => document.activeElement.blur())",
  );
  return channel.lastMessage.screenshot();
}

/** A work party two thirds of the way up, and a visitor on the way. */
async function busyServer(play: Play, player: PlayerKey): Promise<void> {
  const week = thisWeek({ now: play.now() }).index;
  const piles = { farming: 70, gathering: 70, fishing: 52, anything: 64 };
  await arrangeParty(play, player.guildId, { week, project: 2, target: 350, helpers: 5, ...piles });
  await play.run([player], (session) => {
    const game = requireGame(session);
    const { energy } = game.save;
    game.save.energy = 0;
    attractVisitor(game);
    game.save.energy = energy;
  });
}

async function takePicture(browser: Browser, locale: string, file: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "vale-do-ipe-screenshots-"));
  const rates = { emojis: { limit: 2000, windowMs: 1000 } };
  const sandbox = await startSandbox({ botName: "Vale do Ipê", botIcon: "🌼", rates });
  const settings = {
    ...readSettings({ DISCORD_API_URL: sandbox.apiUrl }),
    DISCORD_TOKEN: sandbox.token,
    DATABASE_URL: `file:${join(folder, "game.db")}`,
  };
  const emojiSprites = drawnEntries().flatMap(({ sprite }) => sprite || []);
  const log = createLog("error");
  const bot = await startBot({ settings, log, sandboxed: true, emojiSprites, onFatal: console.error });
  try {
    await sleep(EMOJI_UPLOAD_MS);
    const channel = await openChannel(browser, sandbox.pageUrl, { locale, viewport: PHONE });
    const shot = async (name: string, options = {}): Promise<Buffer> => {
      await channel.command(name, options);
      return lastMessage(channel);
    };
    await channel.command("comecar", { nome: "Ana", mundo: "campo", regiao: "fazenda" });
    const player = await bot.play.database.read((client) => client.account.findFirstOrThrow());
    await bot.play.run([player], (session) => thriving(requireGame(session)));
    // The first reply carries the notices.
    await channel.command("status");
    const farm = await shot("fazenda");
    await busyServer(bot.play, player);
    await channel.command("status");
    await channel.click(/Saci/);
    const visitor = await lastMessage(channel);
    await bot.play.run([player], (session) => receive(requireGame(session), "sardinha", 24));
    const party = await shot("meta");
    await channel.command("ir", { destino: "caverna" });
    const fight = await shot("combater", { monstro: "gosma" });
    writeFileSync(file, await sideBySide([farm, fight, visitor, party]));
  } finally {
    await bot.stop();
    await sandbox.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

const browser = await launchBrowser();
try {
  mkdirSync("docs/images", { recursive: true });
  await takePicture(browser, "en-US", "docs/images/farm.png");
  await takePicture(browser, "pt-BR", "docs/images/fazenda.png");
} finally {
  await browser.close();
}
