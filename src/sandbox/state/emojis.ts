import type { APIEmoji } from "discord-api-types/v10";
import { ApiError } from "../limits/api-error.ts";
import type { Field } from "../limits/field.ts";
import { snowflake } from "./snowflake.ts";

const MAX_EMOJIS = 2000;
const MAX_IMAGE_BYTES = 256 * 1024;
const IMAGE = /^data:(image\/(?:png|jpeg|gif|webp|avif));base64,([A-Za-z0-9+/]+={0,2})$/;

export interface Emoji {
  readonly id: string;
  readonly name: string;
  readonly mediaType: string;
  readonly bytes: Buffer;
}

/** The application's own emojis. */
export class Emojis {
  readonly #byId = new Map<string, Emoji>();

  get all(): Emoji[] {
    return [...this.#byId.values()];
  }

  has(id: string): boolean {
    return this.#byId.has(id);
  }

  existing(id: string): Emoji {
    const emoji = this.#byId.get(id);
    if (!emoji) throw new ApiError(404, 10014, "Unknown Emoji");
    return emoji;
  }

  create(body: Field): Emoji {
    const name = this.#checkName(body.at("name"));
    const image = body.at("image");
    const [, mediaType = "", base64 = ""] =
      IMAGE.exec(image.text(1, Number.POSITIVE_INFINITY)) ?? image.refuse("IMAGE_INVALID", "Invalid image data");
    const bytes = Buffer.from(base64, "base64");
    if (bytes.length > MAX_IMAGE_BYTES) image.refuse("BINARY_TYPE_MAX_SIZE", "File cannot be larger than 256 KiB.");
    if (this.#byId.size >= MAX_EMOJIS)
      throw new ApiError(400, 30008, `Maximum number of emojis reached (${MAX_EMOJIS})`);
    return this.#keep({ id: snowflake(), name, mediaType, bytes });
  }

  /** Only the name can change: a new image takes a new emoji. */
  rename(id: string, body: Field): Emoji {
    return this.#keep({ ...this.existing(id), name: this.#checkName(body.at("name"), id) });
  }

  delete(id: string): void {
    this.#byId.delete(this.existing(id).id);
  }

  #keep(emoji: Emoji): Emoji {
    this.#byId.set(emoji.id, emoji);
    return emoji;
  }

  #checkName(field: Field, ownId?: string): string {
    const name = field.text(2, 32);
    if (!/^\w+$/.test(name)) field.refuse("STRING_TYPE_REGEX", "Must hold only letters a-z, digits and underscores.");
    if (this.all.some((other) => other.name === name && other.id !== ownId)) {
      field.refuse("APPLICATION_EMOJI_NAME_ALREADY_TAKEN", `An emoji named ${name} already exists.`);
    }
    return name;
  }
}

export function emojiPayload({ id, name }: Emoji): APIEmoji {
  return { id, name, roles: [], require_colons: true, managed: false, animated: false, available: true };
}
