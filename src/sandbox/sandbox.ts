import { randomBytes } from "node:crypto";
import { once } from "node:events";
import type { APIApplication, APIApplicationCommand } from "discord-api-types/v10";
import { Gateway } from "./api/gateway.ts";
import { Interactions } from "./api/interactions.ts";
import { RateLimits, type Rates } from "./api/rate-limits.ts";
import { API_PREFIX, Rest } from "./api/rest.ts";
import { applicationRoutes, channelRoutes, emojiRoutes, interactionRoutes } from "./api/routes.ts";
import { Inbox } from "./driver/inbox.ts";
import type { Reply } from "./driver/reply.ts";
import { SandboxUser, type UserOptions } from "./driver/user.ts";
import { createFaults, type Faults } from "./faults.ts";
import { listenOnLoopback } from "./loopback.ts";
import { Commands } from "./state/commands.ts";
import { APPLICATION_ID, Directory, type Guild, type GuildChannelKind, HOME_GUILD_ID } from "./state/directory.ts";
import { type Emoji, Emojis } from "./state/emojis.ts";
import { Files } from "./state/files.ts";
import { Messages } from "./state/messages.ts";
import { snowflake, snowflakeOnShard } from "./state/snowflake.ts";
import { createSite } from "./web/site.ts";

export type { Button, Menu, Reply } from "./driver/reply.ts";
export type { SandboxUser, UserOptions } from "./driver/user.ts";

const KEPT_REFUSALS = 1000;

export interface SandboxOptions {
  /** Default: any free port. */
  readonly port?: number;
  /** The shard count that `/gateway/bot` recommends. Events follow the count that the bot identifies with. */
  readonly shards?: number;
  readonly token?: string;
  /** The name of the bot, and of the server on the page. */
  readonly botName?: string;
  /** An emoji for the bot's avatar. */
  readonly botIcon?: string;
  /** The commands that an empty channel on the page offers. */
  readonly suggestions?: readonly string[];
  /** Time for the first response to an interaction. Default: Discord's 3 s. */
  readonly responseWindowMs?: number;
  /** With false, no messages, follow-ups or DMs are kept. */
  readonly history?: boolean;
  /** Rate limits to use in place of Discord's. */
  readonly rates?: Partial<Rates>;
  /** What is set in the Developer Portal, as fields of the application. */
  readonly portal?: Partial<APIApplication>;
}

/** A request or a connection that Discord would have turned down. For the gateway, `code` is the close code. */
export interface RefusedRequest {
  readonly request: string;
  readonly status: number | undefined;
  readonly code: number;
  readonly message: string;
}

export interface Sandbox {
  /** For discord.js's `rest.api`. */
  readonly apiUrl: string;
  readonly pageUrl: string;
  readonly token: string;
  readonly applicationId: string;
  readonly guildId: string;
  readonly commands: readonly APIApplicationCommand[];
  readonly emojis: readonly Emoji[];
  /** How many gateway connections are identified now. */
  readonly connections: number;
  /** How many HTTP requests the API has had, and how many of them a delay is holding now. */
  readonly requests: { readonly received: number; readonly held: number };
  readonly refusals: RefusedRequest[];
  readonly faults: Faults;
  user(options?: UserOptions): SandboxUser;
  /** Returns the id of a new guild, which lies on `shard` when the bot has the sandbox's shard count. */
  addGuild(options?: { name?: string; shard?: number; commandsOnly?: boolean }): string;
  /** Returns the id of a new channel. A thread's parent is a text channel, and a text channel's is a category. */
  addChannel(options?: { kind?: GuildChannelKind; parentId?: string; guildId?: string }): string;
  /** What the bot sent to a guild's channels of its own accord. */
  posts(guildId?: string): readonly Reply[];
  /** Resolves once commands are registered and every shard is connected. */
  botReady(): Promise<void>;
  close(): Promise<void>;
}

/** Starts a stand-in for Discord on loopback. */
export async function startSandbox(options: SandboxOptions = {}): Promise<Sandbox> {
  const { port = 0, shards = 1, token = newToken(), botName = "Sandbox", history = true } = options;
  const { responseWindowMs = 3000, botIcon = "🤖", suggestions = [] } = options;
  const server = await listenOnLoopback(port);
  const origin = `http://${server.host}`;

  const directory = new Directory(botName);
  const commands = new Commands();
  const files = new Files(origin);
  const inbox = new Inbox(files, history);
  const emojis = new Emojis();
  const messages = new Messages(directory.bot, files, emojis, history);
  const limits = new RateLimits(options.rates);
  const gateway = new Gateway(`ws://${server.host}`, token, directory, limits);
  const interactions = new Interactions(gateway, messages, responseWindowMs);
  const describeGateway = (): object => ({ url: gateway.url, shards, session_start_limit: limits.logins });
  const stage = { directory, commands, files, interactions, inbox };
  const rest = new Rest(token, limits, [
    ...interactionRoutes(interactions, messages),
    ...applicationRoutes(directory, commands, describeGateway, options.portal),
    ...emojiRoutes(emojis),
    ...channelRoutes(directory, messages, limits, (posted) => {
      const { guild, recipient } = posted.channel;
      if (guild) inbox.add("posts", guild.id, posted);
      else inbox.add("dms", recipient.id, posted);
    }),
  ]);

  const refusals: RefusedRequest[] = [];
  function record(refusal: RefusedRequest): void {
    if (refusals.push(refusal) > KEPT_REFUSALS) refusals.shift();
  }
  rest.on("refusal", (request, { status, code, message }) => record({ request, status, code, message }));
  gateway.on("refusal", (code, message) => record({ request: "gateway", status: undefined, code, message }));

  function addGuild(id: string, name = botName, commandsOnly = false): Guild {
    const guild = directory.addGuild(id, name, commandsOnly ? "commandsOnly" : "member");
    gateway.announce(guild);
    return guild;
  }
  const guildOf = (id: string): Guild => directory.guilds.get(id) ?? addGuild(id);
  addGuild(HOME_GUILD_ID);

  function user(who: UserOptions = {}): SandboxUser {
    const { id = snowflake(), guildId = HOME_GUILD_ID } = who;
    const person = directory.person(id);
    person.name = who.name ?? person.name;
    const guild = guildId === null ? undefined : guildOf(guildId);
    const channel = guild
      ? directory.guildChannel(guild, who.channelId ?? guild.channelId)
      : directory.dmChannel(person);
    return new SandboxUser(stage, person, channel, who);
  }

  const site = createSite({ ...stage, messages, emojis, gateway, botIcon, suggestions, user });
  server.serve(
    (request, response) =>
      request.url?.startsWith(API_PREFIX) ? rest.serve(request, response) : site(request, response),
    gateway,
  );

  return {
    apiUrl: `${origin}/api`,
    pageUrl: `${origin}/`,
    token,
    applicationId: APPLICATION_ID,
    guildId: HOME_GUILD_ID,
    get commands() {
      return commands.all;
    },
    get emojis() {
      return emojis.all;
    },
    get connections() {
      return gateway.connections;
    },
    get requests() {
      return { received: rest.received, held: rest.delays.held };
    },
    refusals,
    faults: createFaults(rest, limits, gateway, interactions, directory, messages),
    user,
    addGuild: ({ name, shard = 0, commandsOnly } = {}) =>
      addGuild(snowflakeOnShard(shard, shards), name, commandsOnly).id,
    addChannel({ kind, parentId, guildId = HOME_GUILD_ID } = {}) {
      const channel = directory.guildChannel(guildOf(guildId), snowflake(), kind, parentId);
      gateway.announceChannel(channel);
      return channel.id;
    },
    posts: (guildId = HOME_GUILD_ID) => inbox.list("posts", guildId),
    async botReady() {
      while (commands.all.length === 0) await once(commands, "change");
      while (!gateway.everyShardConnected) await once(gateway, "change");
    },
    close() {
      interactions.expireAll("The sandbox closed.");
      return server.close();
    },
  };
}

/** Shaped like a real token, whose first part is the application's id. */
function newToken(): string {
  return [Buffer.from(APPLICATION_ID), randomBytes(4), randomBytes(28)]
    .map((part) => part.toString("base64url"))
    .join(".");
}
