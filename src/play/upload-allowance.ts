import { LRUCache } from "lru-cache";
import { HOUR_MS } from "../services/kernel/game.ts";
import { refuse } from "../services/kernel/refusal.ts";

export const UPLOADS_PER_HOUR = 60;
const REMEMBERED_SERVERS = 10_000;

/** Checking a file is costly, so each server may send only so many. */
export class UploadAllowance {
  readonly #sentAt = new LRUCache<string, readonly number[]>({ max: REMEMBERED_SERVERS });

  spend(guildId: string, now: number): void {
    const recent = (this.#sentAt.get(guildId) ?? []).filter((at) => at > now - HOUR_MS);
    if (recent.length >= UPLOADS_PER_HOUR) {
      const minutes = Math.ceil((Math.min(...recent) + HOUR_MS - now) / 60_000);
      refuse("tooManyUploads", { max: UPLOADS_PER_HOUR, minutes });
    }
    this.#sentAt.set(guildId, [...recent, now]);
  }
}
