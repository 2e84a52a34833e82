// The usual build: the game's own rules and replies, through discord.js's Client and one Prisma transaction a command.

import {
  type APIInteraction,
  Events,
  GatewayDispatchEvents,
  type Interaction,
  type InteractionUpdateOptions,
  MessageFlags,
} from "discord.js";
import { completions } from "../../src/discord/autocomplete.ts";
import { Renderer } from "../../src/discord/render.ts";
import { readRequest } from "../../src/discord/request.ts";
import { createLog } from "../../src/log.ts";
import { createPainter } from "../../src/pictures/painter.ts";
import { NO_TELEMETRY } from "../../src/play/telemetry.ts";
import { activeGame } from "../../src/services/kernel/game.ts";
import { unseenNotices } from "../../src/services/kernel/notices.ts";
import { Refusal } from "../../src/services/kernel/refusal.ts";
import { openDatabase } from "../../src/store/open.ts";
import { monotonicNow } from "../../src/time.ts";
import { type Bot, Call } from "../../src/ui/call.ts";
import type { Command } from "../../src/ui/command.ts";
import { noticesScreen } from "../../src/ui/panel/notices.ts";
import { refusalScreen } from "../../src/ui/panel/refusal.ts";
import { loadCommands } from "../../src/ui/registry.ts";
import type { Request } from "../../src/ui/request.ts";
import type { Screen } from "../../src/ui/screen.ts";
import { SlipGuard } from "../../src/ui/slips.ts";
import { client, logIn, settings } from "./client.ts";
import { UsualPlay } from "./usual-play.ts";

const database = await openDatabase(settings.DATABASE_URL ?? "");
const play = new UsualPlay({ database, now: monotonicNow, gameSpeed: settings.GAME_SPEED, telemetry: NO_TELEMETRY });
const bot: Bot = {
  play,
  registry: await loadCommands(),
  settings,
  arcade: undefined,
  greet: async () => undefined,
  download: () => Promise.reject(new Error("It takes no files")),
};
const renderer = new Renderer(bot.registry, createPainter(), new SlipGuard(Date.now, 0), createLog("error"));

async function answer(interaction: Interaction, request: Request): Promise<unknown> {
  if (interaction.isAutocomplete()) return interaction.respond(await completions(bot, request));
  const call = new Call(bot, request, () => 0);
  const command = bot.registry.get(request.invocation.command) as Command;
  const screen = (await call.answer(command).catch((error: unknown) => {
    if (error instanceof Refusal) return refusalScreen(error, call, command);
    throw error;
  })) as Screen;

  const game = call.latest && activeGame(call.latest);
  const notices =
    game &&
    noticesScreen(
      game,
      unseenNotices(game).filter(({ number }) => number !== screen.tells),
    );
  const reader = { ...request.player, language: call.language, saveId: game?.save.id };
  const { body, files } = await renderer.message(screen, reader, notices);
  const message = {
    embeds: body.embeds ?? [],
    components: body.components ?? [],
    files: files.map(({ name, data }) => ({ name, attachment: data as Buffer })),
  } satisfies InteractionUpdateOptions;
  return interaction.isMessageComponent()
    ? interaction.update(message)
    : interaction.reply({ ...message, flags: MessageFlags.Ephemeral });
}

// The raw event comes just before discord.js's structure for it.
const requests = new Map<string, Request | undefined>();
client.ws.on(GatewayDispatchEvents.InteractionCreate, (raw: APIInteraction) => requests.set(raw.id, readRequest(raw)));
client.on(Events.InteractionCreate, async (interaction) => {
  const request = requests.get(interaction.id);
  requests.delete(interaction.id);
  if (request) await answer(interaction, request);
});
await logIn(bot.registry);
