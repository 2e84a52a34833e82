import type { APIAttachment } from "discord-api-types/v10";
import { getMimeType } from "hono/utils/mime";
import { LRUCache } from "lru-cache";
import { snowflake } from "./snowflake.ts";

const KEPT_BYTES = 64 * 1024 * 1024;

export interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** The stand-in for Discord's CDN: the most recently used attachments, of the bot and of users. */
export class Files {
  readonly #origin: string;
  readonly #bytes = new LRUCache<string, Buffer>({
    maxSize: KEPT_BYTES,
    sizeCalculation: (bytes) => bytes.length + 1024,
  });

  constructor(origin: string) {
    this.#origin = origin;
  }

  add({ name, bytes }: Upload, description?: string): APIAttachment {
    const id = snowflake();
    const url = `${this.#origin}/attachments/${id}/${encodeURIComponent(name)}`;
    this.#bytes.set(id, Buffer.from(bytes));
    return { id, filename: name, description, size: bytes.length, url, proxy_url: url, content_type: mediaType(name) };
  }

  bytes(id: string): Buffer | undefined {
    return this.#bytes.get(id);
  }
}

export function mediaType(name: string): string {
  return name.endsWith(".wav") ? "audio/wav" : (getMimeType(name) ?? "application/octet-stream");
}
