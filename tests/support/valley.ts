// The whole bot, in this process, behind a sandbox of its own.
import { expect, onTestFinished } from "vitest";
import { createLog } from "../../src/log.ts";
import { startBot } from "../../src/main.ts";
import { createPainter } from "../../src/pictures/painter.ts";
import { startSandbox } from "../../src/sandbox/sandbox.ts";
import { requireGame } from "../../src/services/kernel/game.ts";
import { NO_SERVER } from "../../src/services/kernel/save.ts";
import { readSettings } from "../../src/settings.ts";
import { scratchDatabaseUrl } from "./database.ts";
import { START_OF_TIME } from "./player.ts";

/** The week's twist, the visitors and the album follow the calendar, so every run of the tests starts on one date. */
const testClock = () => START_OF_TIME + Math.floor(performance.now());

/** Most tests begin with the same few pictures, which are then drawn once. */
const painter = createPainter({ cacheBytes: 64 * 2 ** 20 });

/**
 * Call it inside a test; `env` holds settings. When the test ends it stops, and fails the test if Discord would
 * have refused a request or the bot logged an error, unless `troubled` says that the test causes those.
 */
export async function openValley({
  env = {},
  troubled = false,
  guarded = false,
  sandboxed = false,
  emojiSprites = [],
  now = testClock,
  sandbox: sandboxOptions = {},
} = {}) {
  const databaseUrl = env.DATABASE_URL ?? (await scratchDatabaseUrl());
  const { responseWindowMs = 30_000 } = sandboxOptions;
  const sandbox = await startSandbox({ ...sandboxOptions, responseWindowMs });
  const logs = [];
  const log = createLog("info", { write: (line) => logs.push(JSON.parse(line)) });
  let skippedMs = 0;

  const start = (more) =>
    startBot({
      settings: readSettings({
        DISCORD_TOKEN: sandbox.token,
        DISCORD_API_URL: sandbox.apiUrl,
        DATABASE_URL: databaseUrl,
        ...env,
        ...more,
      }),
      log,
      painter,
      sandboxed,
      emojiSprites,
      // Tests tap faster than any thumb.
      slipMs: guarded ? undefined : 0,
      responseWindowMs,
      now: () => now() + skippedMs,
      onFatal: (reason) => log.error(reason),
    });

  const keyOf = (user) => ({ guildId: user.guildId ?? NO_SERVER, userId: user.id });

  const valley = {
    sandbox,
    logs,
    databaseUrl,
    bot: await start(),

    /** Moves the bot's clock on, as if its machine had been asleep. */
    skip(ms) {
      skippedMs += ms;
    },

    /** Stops the bot, lets `downMs` pass, and starts another with these settings changed. */
    async restart({ downMs = 0, ...settings } = {}) {
      await valley.bot.stop();
      skippedMs += downMs;
      valley.bot = await start(settings);
    },

    /** A user of the sandbox (see `sandbox.user`) who can also `pick` from a menu by label, and read their `save`. */
    user(options = {}) {
      const user = sandbox.user({ name: "Ana", ...options });
      return Object.assign(user, {
        pick(reply, label) {
          const choices = reply.menus.flatMap((menu) => menu.options);
          const choice = choices.find((each) =>
            label instanceof RegExp ? label.test(each.label) : each.label === label,
          );
          if (!choice) throw new Error(`No choice ${label} among: ${choices.map((each) => each.label).join(", ")}`);
          return user.select(reply, choice.value);
        },
        async save() {
          const { files } = await user.command("exportar");
          return files[0] && JSON.parse(files[0].bytes.toString());
        },
        /** Sets the scene by running `rule(game)` on their campaign. */
        async arrange(rule) {
          const outcome = await valley.bot.play.run([keyOf(user)], (session) => rule(requireGame(session)));
          if (outcome.refusal) throw outcome.refusal;
          return outcome.result;
        },
        give: (items) =>
          user.arrange(({ save }) => {
            save.inventory = new Map([...save.inventory, ...Object.entries(items)]);
          }),
      });
    },

    /** A user with a campaign just begun. */
    async farmer({ world = "campo", ...options } = {}) {
      const user = valley.user(options);
      await user.command("comecar", { nome: user.name, mundo: world, regiao: "fazenda" });
      return user;
    },
  };

  onTestFinished(async () => {
    await valley.bot.stop();
    await sandbox.close();
    if (troubled) return;
    expect(sandbox.refusals).toEqual([]);
    expect(logs.filter(({ level }) => level >= 40)).toEqual([]);
  });
  return valley;
}

export const labels = (reply) => reply.buttons.map((button) => button.label);

export const dangerButtons = (reply) => reply.buttons.filter((button) => button.style === 4);
