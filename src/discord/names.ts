// Discord shows a mention in an embed as a raw id on a client that has not met the user, so the bot writes names.

import { type APIUser, type REST, Routes } from "discord.js";
import { LRUCache } from "lru-cache";
import { md, type Param, phrase } from "../content/phrase.ts";
import type { Play } from "../play/play.ts";
import { outOfRun } from "../services/kernel/challenge.ts";
import { activeSave } from "../services/kernel/save.ts";

const PATIENCE_MS = 1000;

export interface Audience {
  readonly guildId: string;
  /** Whether this answers an admin's command. */
  readonly asAdmin?: boolean | undefined;
}

export class Names {
  readonly #play: Play;
  readonly #usernames: LRUCache<string, string>;

  constructor(play: Play, rest: REST) {
    this.#play = play;
    this.#usernames = new LRUCache({
      max: 1000,
      ttl: 5 * 60_000,
      ttlAutopurge: true,
      // A reply that has waited long enough goes without the name, and the next one has it.
      ignoreFetchAbort: true,
      allowStaleOnFetchAbort: true,
      fetchMethod: async (userId) => ((await rest.get(Routes.user(userId))) as APIUser).username,
    });
  }

  /** Admins get usernames, since farmers can share a name and an admin may have no farm. Undefined if the look-up fails. */
  of(userId: string, { guildId, asAdmin }: Audience): Promise<Param | undefined> {
    return (asAdmin ? this.#username(userId) : this.#farmer(guildId, userId)).catch(() => undefined);
  }

  async #username(userId: string): Promise<Param | undefined> {
    const username = await this.#usernames.fetch(userId, { signal: AbortSignal.timeout(PATIENCE_MS) });
    return username && md`@${username}`;
  }

  async #farmer(guildId: string, userId: string): Promise<Param> {
    const { account } = await this.#play.peek({ guildId, userId });
    return (activeSave(outOfRun(account)) ?? account.challenge)?.name ?? phrase("somebody");
  }
}
