import type { ServerResponse } from "node:http";
import type { APIApplication, APIMessage } from "discord.js";
import { LRUCache } from "lru-cache";
import { ApiError } from "../limits/api-error.ts";
import type { Commands } from "../state/commands.ts";
import {
  APPLICATION_ID,
  type Channel,
  channelPayload,
  type Directory,
  type Permission,
  userPayload,
} from "../state/directory.ts";
import { type Emojis, emojiPayload } from "../state/emojis.ts";
import type { Draft, Messages, Posted } from "../state/messages.ts";
import type { Gateway } from "./gateway.ts";
import type { Interactions } from "./interactions.ts";
import type { RateLimits, RateName } from "./rate-limits.ts";

const NONCE_LIFETIME_MS = 5 * 60_000;
const OLD_MESSAGE_MS = 60 * 60_000;

export interface ApiRequest extends Draft {
  readonly query: string;
  /** For the headers of a rate limit. */
  readonly response: ServerResponse;
}

export interface Route {
  readonly method: string;
  readonly path: RegExp;
  /** An interaction's token stands in for the bot's. */
  readonly byInteractionToken?: true;
  /** A bot calls it to find out whether it may, so a 403 is an answer and is not listed as a refusal. */
  readonly isQuestion?: true;
  /** Its own rate limit, counted apart for each method and each value of the path's first captured part. */
  readonly bucket?: RateName;
  /** Gets the path's captured parts. Returns the JSON to send, or undefined for 204. */
  handle(request: ApiRequest, first: string, second: string): unknown;
}

export function interactionRoutes(interactions: Interactions, messages: Messages): Route[] {
  const message = new RegExp(`^/webhooks/${APPLICATION_ID}/([^/]+)/messages/([^/]+)$`);
  const routes: Route[] = [
    {
      method: "POST",
      path: /^\/interactions\/(\d+)\/([^/]+)\/callback$/,
      handle(request, id, token) {
        const response = interactions.callback(id, token, request);
        return request.query.includes("with_response=true") ? response : undefined;
      },
    },
    {
      method: "POST",
      path: new RegExp(`^/webhooks/${APPLICATION_ID}/([^/]+)$`),
      bucket: "webhook",
      handle: (request, token) => interactions.followUp(token, request).raw,
    },
    { method: "GET", path: message, handle: (_, token, id) => interactions.message(token, id).raw },
    {
      method: "PATCH",
      path: message,
      bucket: "webhook",
      handle: (request, token, id) => interactions.edit(token, id, request).raw,
    },
    { method: "DELETE", path: message, handle: (_, token, id) => messages.delete(interactions.message(token, id)) },
  ];
  return routes.map((route) => ({ ...route, byInteractionToken: true }));
}

export function applicationRoutes(
  directory: Directory,
  commands: Commands,
  gateway: Gateway,
  shards: number,
  portal: Partial<APIApplication>,
): Route[] {
  const { bot } = directory;
  const commandList = new RegExp(`^/applications/${APPLICATION_ID}/commands$`);
  const application = {
    id: APPLICATION_ID,
    name: bot.username,
    description: "",
    icon: null,
    flags: 0,
    bot,
    bot_public: false,
    ...portal,
  };
  return [
    {
      method: "GET",
      path: /^\/gateway\/bot$/,
      handle: () => ({ url: gateway.url, shards, session_start_limit: gateway.logins }),
    },
    { method: "GET", path: /^\/users\/@me$/, handle: () => bot },
    { method: "GET", path: /^(?:\/oauth2)?\/applications\/@me$/, handle: () => application },
    {
      method: "GET",
      path: new RegExp(`^/applications/${APPLICATION_ID}/guilds/(\\d+)/commands$`),
      isQuestion: true,
      handle(_, guildId) {
        if ((directory.guilds.get(guildId)?.bot ?? "removed") === "removed")
          throw new ApiError(403, 50001, "Missing Access");
        return [];
      },
    },
    { method: "PUT", path: commandList, handle: ({ body }) => commands.replace(body) },
    {
      method: "GET",
      path: commandList,
      handle: ({ query }) => (query.includes("with_localizations=true") ? commands.all : untranslated(commands.all)),
    },
  ];
}

export function emojiRoutes(emojis: Emojis): Route[] {
  const list = new RegExp(`^/applications/(${APPLICATION_ID})/emojis$`);
  const one = new RegExp(`^/applications/(${APPLICATION_ID})/emojis/(\\d+)$`);
  const routes: Route[] = [
    { method: "GET", path: list, handle: () => ({ items: emojis.all.map(emojiPayload) }) },
    { method: "POST", path: list, handle: ({ body }) => emojiPayload(emojis.create(body)) },
    { method: "GET", path: one, handle: (_request, _application, id) => emojiPayload(emojis.existing(id)) },
    { method: "PATCH", path: one, handle: ({ body }, _application, id) => emojiPayload(emojis.rename(id, body)) },
    { method: "DELETE", path: one, handle: (_request, _application, id) => emojis.delete(id) },
  ];
  return routes.map((route) => ({ ...route, bucket: "emojis" }));
}

function requirePermissions({ denied = [] }: Channel, { body, uploads }: Draft, ...more: Permission[]): void {
  const embeds = body.optional("embeds")?.value as unknown[] | null | undefined;
  const needed = [...more, embeds?.length && "EmbedLinks", uploads.size > 0 && "AttachFiles"];
  if (denied.some((permission) => needed.includes(permission))) throw new ApiError(403, 50013, "Missing Permissions");
}

export function channelRoutes(
  directory: Directory,
  messages: Messages,
  limits: RateLimits,
  onPost: (posted: Posted) => void,
): Route[] {
  const byNonce = new LRUCache<string, Posted>({ max: 1000 });
  const messagePath = /^\/channels\/(\d+)\/messages\/(\d+)$/;

  function channel(id: string): Channel {
    const found = directory.channel(id);
    if (!found) throw new ApiError(404, 10003, "Unknown Channel");
    const isOutside = found.guild && found.guild.bot !== "present";
    if (isOutside || found.denied?.includes("ViewChannel")) throw new ApiError(403, 50001, "Missing Access");
    return found;
  }

  /** An ephemeral message cannot be reached through its channel. */
  function message(channelId: string, id: string): Posted {
    const posted = messages.find(id);
    return messages.existing(channel(channelId).id === posted?.channel.id && !posted.viewerId ? posted : undefined);
  }

  function post(request: ApiRequest, channelId: string): APIMessage {
    const target = channel(channelId);
    if (target.kind === "category") throw new ApiError(400, 50008, "Cannot send messages in a non-text channel");
    if (target.recipient?.dmsOpen === false) throw new ApiError(403, 50007, "Cannot send messages to this user");
    requirePermissions(target, request, "SendMessages");
    const field = request.body.optional("nonce");
    const nonce = typeof field?.value === "number" ? String(field.value) : field?.text(0, 25);
    const earlier = nonce && request.body.at("enforce_nonce").value ? byNonce.get(nonce) : undefined;
    if (earlier && messages.ageOf(earlier) < NONCE_LIFETIME_MS) return earlier.raw;
    const posted = messages.create(target, request);
    if (nonce) byNonce.set(nonce, posted);
    onPost(posted);
    return posted.raw;
  }

  function edit(request: ApiRequest, channelId: string, id: string): APIMessage {
    const posted = message(channelId, id);
    requirePermissions(posted.channel, request);
    if (messages.ageOf(posted) > OLD_MESSAGE_MS) limits.checkOldEdit(request.response, channelId);
    return messages.edit(posted, request).raw;
  }

  return [
    {
      method: "POST",
      path: /^\/users\/@me\/channels$/,
      handle: ({ body }) => channelPayload(directory.dmChannel(directory.person(body.at("recipient_id").text(1, 20)))),
    },
    { method: "GET", path: /^\/users\/(\d+)$/, handle: (_, id) => userPayload(directory.person(id)) },
    { method: "GET", path: /^\/channels\/(\d+)$/, handle: (_, id) => channelPayload(channel(id)) },
    { method: "POST", path: /^\/channels\/(\d+)\/messages$/, bucket: "channel", handle: post },
    { method: "GET", path: messagePath, handle: (_, channelId, id) => message(channelId, id).raw },
    { method: "PATCH", path: messagePath, bucket: "channel", handle: edit },
    { method: "DELETE", path: messagePath, handle: (_, channelId, id) => messages.delete(message(channelId, id)) },
  ];
}

function untranslated(commands: Commands["all"]): unknown {
  return JSON.parse(JSON.stringify(commands, (key, value) => (key.endsWith("_localizations") ? undefined : value)));
}
