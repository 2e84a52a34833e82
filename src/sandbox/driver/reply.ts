import {
  type APIAttachment,
  type APIEmbed,
  type APIMessage,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuOption,
  ComponentType,
} from "discord-api-types/v10";
import type { Action, Answer } from "../api/interactions.ts";
import { type RowComponent, rowsOf } from "../components.ts";
import type { Files } from "../state/files.ts";

export interface Button {
  readonly label: string;
  readonly style: number;
  readonly customId: string | undefined;
  readonly disabled: boolean;
  readonly url: string | undefined;
  readonly emoji: string | undefined;
  /** Set when the emoji is one of the application's. */
  readonly emojiId: string | undefined;
}

export interface Menu {
  readonly kind: "string" | "user";
  readonly customId: string;
  readonly placeholder: string | undefined;
  readonly options: readonly APISelectMenuOption[];
  readonly disabled: boolean;
  readonly minValues: number;
  readonly maxValues: number;
}

export interface ReplyFile {
  readonly name: string;
  readonly description: string | undefined;
  readonly bytes: Buffer;
}

/** What the bot answered, as it was at that moment: later edits of the message do not change it. */
export class Reply {
  /** Absent when the answer was a modal. */
  readonly message: APIMessage | undefined;
  readonly modal: APIModalInteractionResponseCallbackData | undefined;
  readonly ephemeral: boolean;
  /** Whether it replaced the message that was clicked. */
  readonly updated: boolean;
  readonly files: readonly ReplyFile[];
  /** How many times the message had been edited. */
  readonly edits: number;
  readonly #source: Action["source"];
  readonly #store: Files;

  constructor({ posted, modal }: Answer, files: Files, clicked?: Action["source"]) {
    this.message = posted?.raw;
    this.edits = posted?.edits ?? 0;
    this.#store = files;
    this.modal = modal;
    this.ephemeral = posted?.viewerId !== undefined;
    this.updated = posted !== undefined && posted === clicked?.posted;
    this.files = posted?.attachments.flatMap((attachment) => fileOf(attachment, files)) ?? [];
    this.#source = posted ? { posted, seen: posted.raw } : clicked;
  }

  /** The message that acting on this reply refers to. For a modal, the one whose click opened it. */
  static sourceOf(reply: Reply): Action["source"] {
    return reply.#source;
  }

  /** The same message as it is now. */
  get latest(): Reply {
    return new Reply({ posted: this.#source?.posted }, this.#store);
  }

  /** The content and every text of every embed, a line each. */
  get text(): string {
    return [this.message?.content, ...(this.message?.embeds.flatMap(embedTexts) ?? [])].filter(Boolean).join("\n");
  }

  get buttons(): Button[] {
    return this.#components()
      .filter((component) => component.type === ComponentType.Button)
      .map((button) => ({
        label: button.label ?? "",
        style: button.style,
        customId: "custom_id" in button ? button.custom_id : undefined,
        disabled: button.disabled ?? false,
        url: "url" in button ? button.url : undefined,
        emoji: button.emoji?.name,
        emojiId: button.emoji?.id,
      }));
  }

  get menus(): Menu[] {
    return this.#components()
      .filter((component) => component.type !== ComponentType.Button)
      .map((menu) => ({
        kind: "options" in menu ? "string" : "user",
        customId: menu.custom_id,
        placeholder: menu.placeholder,
        options: "options" in menu ? menu.options : [],
        disabled: menu.disabled ?? false,
        minValues: menu.min_values ?? 1,
        maxValues: menu.max_values ?? 1,
      }));
  }

  #components(): RowComponent[] {
    return this.message ? rowsOf(this.message).flat() : [];
  }
}

function fileOf({ id, filename, description }: APIAttachment, files: Files): ReplyFile[] {
  const bytes = files.bytes(id);
  return bytes ? [{ name: filename, description, bytes }] : [];
}

function embedTexts({ author, title, description, fields = [], footer }: APIEmbed): (string | undefined)[] {
  return [author?.name, title, description, ...fields.flatMap(({ name, value }) => [name, value]), footer?.text];
}
