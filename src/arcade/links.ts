// A link's token is a ticket in the clear, with a signature. Nothing about it is stored.
import { createHmac, hkdfSync, timingSafeEqual } from "node:crypto";
import type { PlayerKey } from "../services/kernel/save.ts";

/** How long a link can be opened. A run that was opened in time counts whenever it is handed in. */
export const LINK_LIFE_MS = 30 * 60_000;

export interface Ticket extends PlayerKey {
  readonly saveId: number;
  readonly run: number;
  readonly expiresAt: number;
}

const TOKEN = /^(?<claims>\d+(?:\.\d+){4})\.(?<signature>[\w-]{43})$/;

export class Links {
  readonly #key: Buffer;

  /** The key comes from the bot's token, so links outlive a restart with no setting of their own. */
  constructor(botToken: string) {
    this.#key = Buffer.from(hkdfSync("sha256", botToken, "", "vale-do-ipe arcade links", 32));
  }

  sign({ guildId, userId, saveId, run, expiresAt }: Ticket): string {
    const claims = [guildId, userId, saveId, run, expiresAt].join(".");
    return `${claims}.${this.#signature(claims)}`;
  }

  /** Undefined unless this bot signed it. */
  read(token: string): Ticket | undefined {
    const { claims, signature } = TOKEN.exec(token)?.groups ?? {};
    if (!claims || !signature) return undefined;
    if (!timingSafeEqual(Buffer.from(signature), Buffer.from(this.#signature(claims)))) return undefined;
    const [guildId = "", userId = "", saveId, run, expiresAt] = claims.split(".");
    return { guildId, userId, saveId: Number(saveId), run: Number(run), expiresAt: Number(expiresAt) };
  }

  /** The page is told this seed, so it must give away nothing of the save's own. */
  seedOf({ saveId, run }: Ticket): number {
    return this.#digest(`seed ${saveId} ${run}`).readInt32BE();
  }

  #signature(claims: string): string {
    return this.#digest(claims).toString("base64url");
  }

  #digest(text: string): Buffer {
    return createHmac("sha256", this.#key).update(text).digest();
  }
}
