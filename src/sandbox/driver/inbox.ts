import { LRUCache } from "lru-cache";
import type { Files } from "../state/files.ts";
import type { Posted } from "../state/messages.ts";
import { Reply } from "./reply.ts";

const KEPT_LISTS = 2000;
const KEPT_PER_LIST = 100;

type Kind = "followUps" | "dms" | "posts";

/** The latest messages that came unasked: follow-ups and DMs by user, posts by guild. */
export class Inbox {
  readonly #files: Files;
  readonly #lists: LRUCache<string, readonly Reply[]> | undefined;

  constructor(files: Files, keepHistory: boolean) {
    this.#files = files;
    this.#lists = keepHistory ? new LRUCache({ max: KEPT_LISTS }) : undefined;
  }

  add(kind: Kind, ownerId: string, posted: Posted): void {
    this.#lists?.set(`${kind}:${ownerId}`, [
      ...this.list(kind, ownerId).slice(1 - KEPT_PER_LIST),
      new Reply({ posted }, this.#files),
    ]);
  }

  list(kind: Kind, ownerId: string): readonly Reply[] {
    return this.#lists?.get(`${kind}:${ownerId}`) ?? [];
  }
}
