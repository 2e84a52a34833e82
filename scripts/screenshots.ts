// Makes the README's pictures by playing the game on the sandbox's page.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createLog } from "../src/log.ts";
import { startBot } from "../src/main.ts";
import { startSandbox } from "../src/sandbox/sandbox.ts";
import { type Game, requireGame } from "../src/services/kernel/game.ts";
import type { Planting } from "../src/services/kernel/save.ts";
import { weatherOn } from "../src/services/kernel/weather.ts";
import { readSettings } from "../src/settings.ts";
import { type ChannelPage, launchBrowser, openChannel } from "../tests/support/browser.ts";
import { makeLateGame } from "../tests/support/late-game.ts";
import { sideBySide } from "./side-by-side.ts";

const PHONE = { width: 420, height: 1600 };

const ROWS = [
  { crop: "morango", age: 7 },
  { crop: "cenoura", age: 3 },
  { crop: "batata", age: 3 },
  { crop: "tulipa", age: 1 },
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
  const inventory = new Map([...save.inventory.keys()].map((id) => [id, 1]));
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

const folder = mkdtempSync(join(tmpdir(), "vale-do-ipe-screenshots-"));
const sandbox = await startSandbox({ botName: "Vale do Ipê", botIcon: "🌼" });
const settings = {
  ...readSettings({ DISCORD_API_URL: sandbox.apiUrl }),
  DISCORD_TOKEN: sandbox.token,
  DATABASE_URL: `file:${join(folder, "game.db")}`,
};
const bot = await startBot({ settings, log: createLog("error"), onFatal: console.error });
const browser = await launchBrowser();
try {
  mkdirSync("docs/images", { recursive: true });
  const channel = await openChannel(browser, sandbox.pageUrl, { locale: "en-US", viewport: PHONE });
  const shot = async (name: string, options = {}): Promise<Buffer> => {
    await channel.command(name, options);
    return lastMessage(channel);
  };

  const welcome = await shot("comecar", { nome: "Ana", mundo: "campo", regiao: "fazenda" });
  const player = await bot.play.database.read((client) => client.account.findFirstOrThrow());
  await bot.play.run([player], (session) => thriving(requireGame(session)));
  const farm = await shot("fazenda");
  await channel.command("ir", { destino: "caverna" });
  const fight = await shot("combater", { monstro: "gosma" });
  writeFileSync("docs/images/farm.png", await sideBySide([welcome, farm, fight]));
} finally {
  await browser.close();
  await bot.stop();
  await sandbox.close();
  rmSync(folder, { recursive: true, force: true });
}
