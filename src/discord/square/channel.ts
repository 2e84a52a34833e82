// The bot's own messages in a channel.
import { createHash } from "node:crypto";
import { type APIMessage, DiscordAPIError, MessageFlags, type REST, RESTJSONErrorCodes, Routes } from "discord.js";
import type { SquareFault } from "../../services/kernel/server.ts";
import type { Whereabouts } from "../../store/posts.ts";
import { payloadOf } from "../payload.ts";
import type { Message } from "../render.ts";
import type { Webhook } from "../transport.ts";

const MAX_NONCE = 25;

/** Undefined if the error is not about the channel. */
export function faultOf(error: unknown): SquareFault | undefined {
  if (!(error instanceof DiscordAPIError)) return undefined;
  switch (error.code) {
    case RESTJSONErrorCodes.UnknownChannel:
    case RESTJSONErrorCodes.CannotSendMessagesInNonTextChannel:
      return "gone";
    case RESTJSONErrorCodes.MissingAccess:
      return "hidden";
    default:
      return error.status === 403 ? "forbidden" : undefined;
  }
}

/** It makes nobody's phone ring. For a few minutes, Discord answers a repeat of the same `identity` with the first. */
export async function sendTo(
  rest: REST,
  channelId: string,
  { body, files }: Message,
  identity: string,
): Promise<Whereabouts> {
  const nonce = createHash("sha256").update(`${channelId} ${identity}`).digest("base64url").slice(0, MAX_NONCE);
  const quiet = { content: "", allowed_mentions: { parse: [] }, flags: MessageFlags.SuppressNotifications };
  const payload = payloadOf({ ...body, ...quiet, nonce, enforce_nonce: true }, files);
  const sent = await rest.post(Routes.channelMessages(channelId), payload);
  return { channelId, messageId: (sent as APIMessage).id };
}

/** A message is reached through its channel, or with no permission at all through the token of a press on it. */
export async function edit(rest: REST, way: Whereabouts | Webhook, { body, files }: Message): Promise<void> {
  const byToken = "token" in way;
  const route = byToken
    ? Routes.webhookMessage(way.applicationId, way.token)
    : Routes.channelMessage(way.channelId, way.messageId);
  await rest.patch(route, { auth: !byToken, ...payloadOf(body, files) });
}
