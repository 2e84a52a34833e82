// Wires the parts of a bot together. Nothing else constructs them.

import { GatewayDispatchEvents } from "discord.js";
import type { Logger } from "pino";
import { type IsInstalled, isOnShard } from "./admin/membership.ts";
import { serveArcade } from "./arcade/serve.ts";
import { fetchApplication, inviteLink } from "./discord/application.ts";
import { Categories } from "./discord/categories.ts";
import { closeClient, closeRest, createClient, createRest } from "./discord/client.ts";
import { Deadlines } from "./discord/deadlines.ts";
import { definitionsOf } from "./discord/definitions.ts";
import { download } from "./discord/download.ts";
import { createGateway } from "./discord/gateway.ts";
import { installationCheck } from "./discord/installation.ts";
import { Membership } from "./discord/membership.ts";
import { Names } from "./discord/names.ts";
import { PUSHES_PER_SECOND, Pushes } from "./discord/pushes.ts";
import { Registration } from "./discord/registration.ts";
import { Renderer } from "./discord/render.ts";
import { Router } from "./discord/router.ts";
import { EMOJI_REQUESTS_PER_SECOND, SpriteEmojis } from "./discord/sprite-emojis.ts";
import { Poster } from "./discord/square/poster.ts";
import { Square } from "./discord/square/square.ts";
import { Transport } from "./discord/transport.ts";
import { startClockJobs } from "./jobs/clock-jobs.ts";
import { startHousekeeping } from "./jobs/housekeeping.ts";
import { startReminders } from "./jobs/reminders.ts";
import { EVERY_SECOND, schedule } from "./jobs/schedule.ts";
import { Uptime } from "./jobs/uptime.ts";
import { createPainter, type Painter } from "./pictures/painter.ts";
import { Play } from "./play/play.ts";
import { noteClosedDms } from "./play/reminders.ts";
import { NO_TELEMETRY, type Telemetry } from "./play/telemetry.ts";
import type { Game } from "./services/kernel/game.ts";
import type { Settings } from "./settings.ts";
import { openDatabase } from "./store/open.ts";
import { monotonicNow, type Now } from "./time.ts";
import { pageResultScreen } from "./ui/arcade/menu.ts";
import { reminderDm } from "./ui/mail/reminder.ts";
import { pushScreen } from "./ui/panel/notices.ts";
import { loadCommands } from "./ui/registry.ts";
import { SlipGuard } from "./ui/slips.ts";

export interface BotOptions {
  readonly settings: Settings & { readonly DISCORD_TOKEN: string; readonly DATABASE_URL: string };
  readonly log: Logger;
  /** Whether Discord is the local sandbox. */
  readonly sandboxed?: boolean;
  /** How long Discord waits for a first response, if not its usual 3 s. */
  readonly responseWindowMs?: number;
  /** How soon a guarded button works, if not after the usual 700 ms. */
  readonly slipMs?: number;
  /** The sprites to show as emojis in text and on buttons. */
  readonly emojiSprites?: readonly string[];
  /** Stands in for both the real date and the steady time. */
  readonly now?: Now;
  /** There was no database, and an empty one was made. */
  onCreated?(): void;
  readonly telemetry?: Telemetry;
  /** For bots in one process to share their pictures. */
  readonly painter?: Painter;
  /** Discord closed the connection for good. */
  onFatal(reason: string): void;
}

export interface RunningBot {
  readonly inviteLink: string;
  readonly play: Play;
  readonly square: Square;
  readonly registration: Registration;
  readonly isInstalled: IsInstalled;
  /** Whether every shard is connected, replies are reaching Discord, and the heartbeat is reaching the database. */
  isHealthy(): boolean;
  /** How many interactions are being answered. */
  inHand(): number;
  /** Finishes the work in hand, then lets go of Discord and the database. */
  stop(): Promise<void>;
}

type Undo = () => unknown;

/** One that fails does not keep those before it, the database above all, from being undone. */
async function undoInReverse(undos: Undo[]): Promise<void> {
  const last = undos.pop();
  if (!last) return;
  try {
    await last();
  } finally {
    await undoInReverse(undos);
  }
}

async function assemble(options: BotOptions, undos: Undo[]): Promise<RunningBot> {
  const { settings, log, sandboxed = false, telemetry = NO_TELEMETRY, onFatal } = options;
  const { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl } = settings;

  const database = await openDatabase(settings.DATABASE_URL, options.onCreated);
  undos.push(() => database.close());
  const onLongWait = (news: string): void => log.warn(`${news}; waiting`);
  const client = createClient(apiUrl, token, onLongWait);
  undos.push(() => closeClient(client));
  const { rest } = client;
  const [application, registry] = await Promise.all([fetchApplication(rest), loadCommands()]);
  if (application.obstacle) log.warn(application.obstacle);
  const shardCount = settings.SHARD_COUNT ?? application.recommendedShards;
  const shardIds = settings.SHARD_IDS ?? Array.from({ length: shardCount }, (_, shardId) => shardId);

  const play = new Play({
    database,
    now: options.now ?? Date.now,
    steadyNow: options.now ?? monotonicNow,
    gameSpeed: settings.GAME_SPEED,
    telemetry,
  });
  const uptime = new Uptime(play, shardCount);
  const slips = new SlipGuard(play.steadyNow, options.slipMs);
  const registration = new Registration(rest, application.id, definitionsOf(registry.all), log);
  const names = new Names(play, rest);
  const emojiPace = sandboxed ? PUSHES_PER_SECOND : EMOJI_REQUESTS_PER_SECOND;
  const emojiRest = createRest(apiUrl, token, emojiPace, (news) => log.debug(news));
  undos.push(() => closeRest(emojiRest));
  const emojis = new SpriteEmojis({
    rest: emojiRest,
    applicationId: application.id,
    sprites: options.emojiSprites ?? [],
    uploads: shardIds.includes(0),
    log,
  });
  const renderer = new Renderer(registry, options.painter ?? createPainter(), slips, log, {
    commandId: (command) => registration.idOf(command),
    emojiOf: emojis.of,
    nameOf: (userId, audience) => names.of(userId, audience),
  });
  const unaskedRest = createRest(apiUrl, token, PUSHES_PER_SECOND, onLongWait);
  undos.push(() => closeRest(unaskedRest));
  const pushes = new Pushes(unaskedRest, renderer, log);
  const poster = new Poster(play, unaskedRest, renderer, log);
  const square = new Square(play, poster, (guildId) => uptime.serving.some((shard) => isOnShard(guildId, shard)), log);
  const onScored = (game: Game): void => pushes.send(game, pageResultScreen);
  const arcade = await serveArcade({ play, uptime, onScored, settings, sandboxed, log });
  undos.push(() => arcade?.close());
  const logFailure = (err: unknown): void => log.error({ err }, "Could not record a shard's state");
  const transport = new Transport(rest, {
    onDown(sinceMs, err) {
      log.error({ err }, "Replies are not reaching Discord, so the game is paused");
      uptime.repliesFailed(sinceMs).catch(logFailure);
    },
    onUp() {
      log.info("Replies reach Discord again");
      uptime.repliesRecovered().catch(logFailure);
    },
  });
  const deadlines = new Deadlines(rest, options.responseWindowMs);
  const isInstalled = installationCheck(apiUrl, token, application.id);
  const membership = new Membership(play, shardCount, isInstalled, log);
  const categories = new Categories();
  const router = new Router({
    bot: {
      play,
      registry,
      settings,
      arcade,
      download: (file) => download(file, apiUrl),
      greet: poster.greet.bind(poster),
    },
    uptime,
    transport,
    deadlines,
    categories,
    renderer,
    slips,
    pushes,
    square,
    telemetry,
    log,
  });
  undos.push(
    () => transport.close(),
    () => pushes.close(),
    () => membership.close(),
    () => registration.stop(),
    () => router.settle(),
  );

  const gateway = createGateway({
    client,
    shardCount,
    shardIds,
    log,
    onFatal,
    onConnected: (shardId) => void uptime.connected(shardId)?.catch(logFailure),
    onDisconnected: (shardId, silentMs) => void uptime.disconnected(shardId, silentMs).catch(logFailure),
    onEvent(event, shardId) {
      if (event.t === GatewayDispatchEvents.InteractionCreate) router.receive(event.d);
      else categories.note(event);
      membership.note(event, shardId);
    },
  });
  undos.push(
    () => gateway.close(),
    () => router.drain(),
  );
  await registration.start();
  await deadlines.synchronise();

  // Before connecting: Discord lets one shard in every 5 s, and the first are played on while the rest wait.
  const clockJobs = startClockJobs({
    play,
    uptime,
    telemetry,
    log,
    isAlive: gateway.isAlive,
    onAdvanced: (game) => pushes.send(game, pushScreen, { rings: true }),
  });
  const housekeeping = startHousekeeping(play, uptime, isInstalled, log);
  const reminders = startReminders(play, uptime, log, (game, reminder) =>
    pushes.sendAsked(game, reminderDm(game, reminder), reminder.language, () => noteClosedDms(play, game.account)),
  );
  const posting = schedule("square", EVERY_SECOND, log, () => square.tick());
  undos.push(
    () => square.close(),
    () => posting.stop(),
    () => clockJobs.stop(),
    () => housekeeping.stop(),
    () => reminders.stop(),
  );
  await gateway.connect();
  undos.push(() => emojis.stop());
  void emojis.run();

  return {
    inviteLink: inviteLink(application),
    play,
    square,
    registration,
    isInstalled,
    isHealthy: () => uptime.serving.length === shardIds.length,
    inHand: () => router.inHand,
    stop: () => undoInReverse(undos),
  };
}

export async function startBot(options: BotOptions): Promise<RunningBot> {
  const undos: Undo[] = [];
  try {
    return await assemble(options, undos);
  } catch (error) {
    await undoInReverse(undos);
    throw error;
  }
}
