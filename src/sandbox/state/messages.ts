import { EventEmitter } from "node:events";
import { type APIAttachment, type APIEmbed, type APIMessage, type APIUser, MessageFlags } from "discord-api-types/v10";
import { LRUCache } from "lru-cache";
import { ApiError } from "../limits/api-error.ts";
import type { Field } from "../limits/field.ts";
import { checkMessage, type MessageBody } from "../limits/message.ts";
import { MAX_FILE_BYTES } from "../limits/uploads.ts";
import type { Channel } from "./directory.ts";
import type { Emojis } from "./emojis.ts";
import type { Files, Upload } from "./files.ts";
import { snowflake } from "./snowflake.ts";

const KEPT_MESSAGES = 500;
const MAX_FILES = 10;
const ATTACHMENT_SCHEME = "attachment://";

/** What a request asks a message to hold. `uploads` is keyed by the n of `files[n]`. */
export interface Draft {
  readonly body: Field;
  readonly uploads: ReadonlyMap<string, Upload>;
}

/** A message through all its edits. Each edit replaces `raw`, so earlier values stay as they were. */
export interface Posted {
  raw: APIMessage;
  /** Also those shown inside embeds, which Discord leaves out of `raw.attachments`. */
  attachments: readonly APIAttachment[];
  deleted: boolean;
  /** How many times it has been edited. */
  edits: number;
  readonly createdAt: number;
  readonly channel: Channel;
  /** Who alone sees it, when it is ephemeral. */
  readonly viewerId?: string;
}

/** The interaction that a message answers. */
export interface Cause {
  readonly user: APIUser;
  readonly fields: Partial<APIMessage>;
}

/** Creates, edits and deletes the bot's messages by Discord's rules, and keeps the latest ones. */
export class Messages extends EventEmitter<{ change: [Posted] }> {
  readonly emojis: Emojis;
  /** Time that is to count as having passed. */
  skippedMs = 0;
  readonly #author: APIUser;
  readonly #files: Files;
  readonly #history: LRUCache<string, Posted> | undefined;
  /** The bot's own posts, which it may edit after any number of replies. */
  readonly #posts = new LRUCache<string, Posted>({ max: KEPT_MESSAGES });

  constructor(author: APIUser, files: Files, emojis: Emojis, keepHistory: boolean) {
    super();
    this.#author = author;
    this.#files = files;
    this.emojis = emojis;
    this.#history = keepHistory ? new LRUCache({ max: KEPT_MESSAGES }) : undefined;
  }

  create(channel: Channel, draft: Draft, cause?: Cause): Posted {
    const body = checkMessage(draft.body, this.emojis);
    const posted = this.#blank(channel, body.flags ?? 0, cause);
    this.#fill(posted, body, draft);
    if (!cause) this.#posts.set(posted.raw.id, posted);
    return this.#publish(posted);
  }

  /** The "thinking…" placeholder of a deferred reply. */
  createLoading(channel: Channel, flags: number, cause: Cause): Posted {
    return this.#publish(this.#blank(channel, (flags & MessageFlags.Ephemeral) | MessageFlags.Loading, cause));
  }

  edit(posted: Posted, draft: Draft): Posted {
    this.#fill(this.existing(posted), checkMessage(draft.body, this.emojis), draft);
    posted.edits++;
    return this.#publish(posted);
  }

  ageOf({ createdAt }: Posted): number {
    return performance.now() + this.skippedMs - createdAt;
  }

  delete(posted: Posted): void {
    this.existing(posted).deleted = true;
    this.#history?.delete(posted.raw.id);
    this.emit("change", posted);
  }

  existing(posted: Posted | undefined): Posted {
    if (!posted || posted.deleted) throw new ApiError(404, 10008, "Unknown Message");
    return posted;
  }

  find(id: string): Posted | undefined {
    return this.#history?.peek(id) ?? this.#posts.get(id);
  }

  all(): Posted[] {
    return [...(this.#history?.values() ?? [])];
  }

  #blank(channel: Channel, flags: number, cause: Cause | undefined): Posted {
    const viewerId = flags & MessageFlags.Ephemeral ? cause?.user.id : undefined;
    const raw: APIMessage = {
      id: snowflake(),
      type: 0,
      channel_id: channel.id,
      author: this.#author,
      content: "",
      embeds: [],
      components: [],
      attachments: [],
      timestamp: new Date().toISOString(),
      edited_timestamp: null,
      flags: viewerId ? flags : flags & ~MessageFlags.Ephemeral,
      tts: false,
      pinned: false,
      mention_everyone: false,
      mentions: [],
      mention_roles: [],
      ...cause?.fields,
    };
    const createdAt = performance.now() + this.skippedMs;
    return { raw, attachments: [], deleted: false, edits: 0, createdAt, channel, viewerId };
  }

  /** A field left out stays as it was; null clears it. Nothing changes unless the whole result is valid. */
  #fill(posted: Posted, body: MessageBody, draft: Draft): void {
    const { raw } = posted;
    const attachments = this.#attachmentsAfter(posted.attachments, body, draft);
    const content = body.content === undefined ? raw.content : (body.content ?? "").trim();
    const components = body.components === undefined ? raw.components : (body.components ?? []);
    const embeds =
      body.embeds === undefined
        ? raw.embeds
        : (body.embeds ?? []).map((embed, index) => linkFiles(embed, attachments, draft.body.at("embeds").at(index)));
    if (!content && !embeds.length && !components?.length && !attachments.length) {
      throw new ApiError(400, 50006, "Cannot send an empty message");
    }
    const wasShown = raw.content !== "" || raw.embeds.length > 0;
    posted.attachments = attachments;
    posted.raw = {
      ...raw,
      content,
      embeds,
      components,
      attachments: attachments.filter(({ url }) => !embeds.some((embed) => shows(embed, url))),
      flags: (raw.flags ?? 0) & ~MessageFlags.Loading,
      edited_timestamp: wasShown ? new Date().toISOString() : null,
    };
  }

  /** Without an `attachments` list, old files stay; with one, only those listed do. Uploads are added. */
  #attachmentsAfter(old: readonly APIAttachment[], body: MessageBody, draft: Draft): APIAttachment[] {
    const listed = new Map(body.attachments?.map((entry) => [String(entry.id), entry]));
    const kept = old.filter(({ id }) => body.attachments === undefined || listed.has(id));
    for (const [index, id] of [...listed.keys()].entries()) {
      if (!draft.uploads.has(id) && !kept.some((attachment) => attachment.id === id)) {
        draft.body.at("attachments").at(index).refuse("ATTACHMENT_NOT_FOUND", "Attachment data not found");
      }
    }
    if (kept.length + draft.uploads.size > MAX_FILES) {
      throw new ApiError(400, 30015, `Maximum number of attachments in a message reached (${MAX_FILES})`);
    }
    for (const [id, { name, bytes }] of draft.uploads) {
      if (bytes.length > MAX_FILE_BYTES) throw new ApiError(413, 40005, "Request entity too large");
      const entry = listed.get(id);
      kept.push(this.#files.add({ name: entry?.filename ?? name, bytes }, entry?.description));
    }
    return kept;
  }

  #publish(posted: Posted): Posted {
    this.#history?.set(posted.raw.id, posted);
    this.emit("change", posted);
    return posted;
  }
}

/** Swaps each `attachment://name` for the file's address and alt text. */
function linkFiles(embed: APIEmbed, attachments: readonly APIAttachment[], field: Field): APIEmbed {
  const find = (url: string | undefined, part: string): APIAttachment | undefined => {
    if (!url?.startsWith(ATTACHMENT_SCHEME)) return undefined;
    const name = url.slice(ATTACHMENT_SCHEME.length);
    const file = attachments.findLast(({ filename }) => filename === name && /\.(jpe?g|png|webp|gif)$/i.test(name));
    return file ?? field.at(part).refuse("ATTACHMENT_NOT_FOUND", `The message has no image named ${name}.`);
  };
  const linked = { ...embed };
  for (const part of ["image", "thumbnail"] as const) {
    const file = find(embed[part]?.url, part);
    if (file) linked[part] = { url: file.url, description: file.description };
  }
  for (const part of ["author", "footer"] as const) {
    const file = find(embed[part]?.icon_url, part);
    if (file) Object.assign(linked, { [part]: { ...embed[part], icon_url: file.url } });
  }
  return linked;
}

function shows(embed: APIEmbed, url: string): boolean {
  return [embed.image?.url, embed.thumbnail?.url, embed.author?.icon_url, embed.footer?.icon_url].includes(url);
}
