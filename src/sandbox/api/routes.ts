import type { APIApplication, APIMessage } from "discord-api-types/v10";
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
import type { Interactions } from "./interactions.ts";
import type { RateLimits } from "./rate-limits.ts";
import { type ApiRequest, type Params, type Route, route } from "./rest.ts";

const APPLICATION = `/applications/${APPLICATION_ID}`;
const NONCE_LIFETIME_MS = 5 * 60_000;
const OLD_MESSAGE_MS = 60 * 60_000;

export function interactionRoutes(interactions: Interactions, messages: Messages): Route[] {
  const webhook = `/webhooks/${APPLICATION_ID}/:token`;
  const reply = `${webhook}/messages/:message`;
  return [
    route("POST /interactions/:id/:token/callback", (request, { id, token }) => {
      const response = interactions.callback(id, token, request);
      return request.query.includes("with_response=true") ? response : undefined;
    }),
    route(`POST ${webhook}`, (request, { token }) => interactions.followUp(token, request).raw, "webhook"),
    route(`GET ${reply}`, (_, { token, message }) => interactions.message(token, message).raw),
    route(`PATCH ${reply}`, (request, { token, message }) => interactions.edit(token, message, request).raw, "webhook"),
    route(`DELETE ${reply}`, (_, { token, message }) => messages.delete(interactions.message(token, message))),
  ];
}

export function applicationRoutes(
  directory: Directory,
  commands: Commands,
  describeGateway: () => object,
  portal: Partial<APIApplication> | undefined,
): Route[] {
  const { bot } = directory;
  const defaults = { name: bot.username, description: "", icon: null, flags: 0, bot_public: false };
  const application = { id: APPLICATION_ID, bot, ...defaults, ...portal };
  const guildCommands = route(`GET ${APPLICATION}/guilds/:id/commands`, (_, { id }) => {
    if ((directory.guilds.get(id)?.bot ?? "removed") === "removed") throw new ApiError(403, 50001, "Missing Access");
    return [];
  });
  return [
    route("GET /gateway/bot", describeGateway),
    route("GET /users/@me", () => bot),
    route("GET (/oauth2)?/applications/@me", () => application),
    { ...guildCommands, isQuestion: true },
    route(`PUT ${APPLICATION}/commands`, ({ body }) => commands.replace(body)),
    route(`GET ${APPLICATION}/commands`, ({ query }) =>
      query.includes("with_localizations=true") ? commands.all : untranslated(commands.all),
    ),
  ];
}

export function emojiRoutes(emojis: Emojis): Route[] {
  const list = `${APPLICATION}/emojis`;
  return [
    route(`GET ${list}`, () => ({ items: emojis.all.map(emojiPayload) }), "emojis"),
    route(`POST ${list}`, ({ body }) => emojiPayload(emojis.create(body)), "emojis"),
    route(`GET ${list}/:id`, (_, { id }) => emojiPayload(emojis.existing(id)), "emojis"),
    route(`PATCH ${list}/:id`, ({ body }, { id }) => emojiPayload(emojis.rename(id, body)), "emojis"),
    route(`DELETE ${list}/:id`, (_, { id }) => emojis.delete(id), "emojis"),
  ];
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

  function channel(id: string): Channel {
    const found = directory.channel(id);
    if (!found) throw new ApiError(404, 10003, "Unknown Channel");
    const isOutside = found.guild && found.guild.bot !== "member";
    if (isOutside || found.denied?.includes("ViewChannel")) throw new ApiError(403, 50001, "Missing Access");
    return found;
  }

  /** An ephemeral message cannot be reached through its channel. */
  function message({ channelId, id }: Params): Posted {
    const posted = messages.find(id);
    return messages.existing(channel(channelId).id === posted?.channel.id && !posted.viewerId ? posted : undefined);
  }

  function post(request: ApiRequest, { channelId }: Params): APIMessage {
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

  function edit(request: ApiRequest, params: Params): APIMessage {
    const posted = message(params);
    requirePermissions(posted.channel, request);
    if (messages.ageOf(posted) > OLD_MESSAGE_MS) limits.checkOldEdit(request.response, params.channelId);
    return messages.edit(posted, request).raw;
  }

  function openDm({ body }: ApiRequest): object {
    return channelPayload(directory.dmChannel(directory.person(body.at("recipient_id").text(1, 20))));
  }

  return [
    route("POST /users/@me/channels", openDm),
    route("GET /users/:id", (_, { id }) => userPayload(directory.person(id))),
    route("GET /channels/:id", (_, { id }) => channelPayload(channel(id))),
    route("POST /channels/:channelId/messages", post, "channel"),
    route("GET /channels/:channelId/messages/:id", (_, params) => message(params).raw),
    route("PATCH /channels/:channelId/messages/:id", edit, "channel"),
    route("DELETE /channels/:channelId/messages/:id", (_, params) => messages.delete(message(params))),
  ];
}

function untranslated(commands: Commands["all"]): unknown {
  return JSON.parse(JSON.stringify(commands, (key, value) => (key.endsWith("_localizations") ? undefined : value)));
}
