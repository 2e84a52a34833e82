import { MessageFlags, type RESTPatchAPIChannelMessageJSONBody } from "discord-api-types/v10";
import { checkRows, type EmojiIds } from "./components.ts";
import { type Field, lengthOf } from "./field.ts";

const MAX_EMBED_TEXT = 6000;
const WEB = ["http", "https"];
const WEB_OR_FILE = [...WEB, "attachment"];

/** A null clears its field. */
export type MessageBody = RESTPatchAPIChannelMessageJSONBody;

export function checkMessage(body: Field, emojis: EmojiIds): MessageBody {
  checkFlags(body);
  body.optional("content")?.text(0, 2000);
  body.optional("embeds")?.list(0, 10).reduce(addEmbedText, 0);
  checkRows(body.optional("components")?.list(0, 5) ?? [], emojis);
  checkAllowedMentions(body.at("allowed_mentions"));
  for (const attachment of body.optional("attachments")?.list(0, 10) ?? []) {
    attachment.optional("filename")?.text(1, 1024);
    attachment.optional("description")?.text(0, 1024);
  }
  return (body.value ?? {}) as MessageBody;
}

export function checkFlags(body: Field): number {
  const flags = body.optional("flags")?.integer(0) ?? 0;
  if (flags & MessageFlags.IsComponentsV2) {
    body.at("flags").refuse("SANDBOX_UNSUPPORTED", "The sandbox has no components V2: use embeds and action rows.");
  }
  return flags;
}

function addEmbedText(totalSoFar: number, embed: Field): number {
  const author = embed.optional("author");
  const footer = embed.optional("footer");
  const image = embed.optional("image") ?? embed.optional("thumbnail");
  let size = measure(embed.optional("title"), 256) + measure(embed.optional("description"), 4096);
  size += measure(author?.at("name"), 256) + measure(footer?.at("text"), 2048);
  for (const field of embed.optional("fields")?.list(0, 25) ?? []) {
    size += measure(field.at("name"), 256) + measure(field.at("value"), 1024);
  }
  if (size === 0 && !image) embed.at("description").refuse("BASE_TYPE_REQUIRED", "An embed cannot be empty.");
  if (totalSoFar + size > MAX_EMBED_TEXT) {
    embed.refuse("MAX_EMBED_SIZE_EXCEEDED", `Embed size exceeds maximum size of ${MAX_EMBED_TEXT}`);
  }
  embed.optional("color")?.integer(0, 0xffffff);
  embed.optional("url")?.url(2048, WEB);
  embed.optional("image")?.at("url").url(2048, WEB_OR_FILE);
  embed.optional("thumbnail")?.at("url").url(2048, WEB_OR_FILE);
  author?.optional("url")?.url(2048, WEB);
  author?.optional("icon_url")?.url(2048, WEB_OR_FILE);
  footer?.optional("icon_url")?.url(2048, WEB_OR_FILE);
  const timestamp = embed.optional("timestamp");
  if (timestamp && Number.isNaN(Date.parse(timestamp.text(1, 64)))) {
    timestamp.refuse("DATE_TIME_TYPE_PARSE", "Must be an ISO 8601 date.");
  }
  return totalSoFar + size;
}

function measure(field: Field | undefined, max: number): number {
  return field ? lengthOf(field.text(0, max).trim()) : 0;
}

function checkAllowedMentions(allowed: Field): void {
  for (const entry of allowed.optional("parse")?.list(0, 3) ?? []) {
    const kind = entry.oneOf(["users", "roles", "everyone"]);
    if (allowed.optional(kind)?.list(0, 100).length) {
      allowed.refuse("MESSAGE_ALLOWED_MENTIONS_PARSE_EXCLUSIVE", `parse: ["${kind}"] and ${kind} exclude each other.`);
    }
  }
  allowed.optional("users")?.list(0, 100);
  allowed.optional("roles")?.list(0, 100);
}
