// Keeps the application's emojis the same as the sprites, in the background.
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { type REST, Routes } from "discord.js";
import type { Logger } from "pino";

/** An emoji is named for how it looks, so the list says what is missing or stale. Any other name is the host's. */
const OURS = /^ipe_[0-9a-f]{12}$/;
const RETRY_MS = 60_000;
const REFRESH_MS = 15 * 60_000;

/** With the pushes' 40, under Discord's global limit of 50. */
export const EMOJI_REQUESTS_PER_SECOND = 5;

export interface Emoji {
  readonly id: string;
  readonly name: string;
}

/** Undefined until Discord has the sprite. */
export type EmojiOf = (sprite: string | undefined) => Emoji | undefined;

export interface SpriteEmojisParts {
  /** Its own, so that waiting out a rate limit here never holds up a reply. */
  readonly rest: REST;
  readonly applicationId: string;
  readonly sprites: readonly string[];
  /** True in one of a bot's processes. The others only read the list. */
  readonly uploads: boolean;
  readonly log: Logger;
}

export class SpriteEmojis {
  readonly #parts: SpriteEmojisParts;
  readonly #stopping = new AbortController();
  readonly #nameBySprite = new Map<string, string>();
  #byName = new Map<string, Emoji>();

  constructor(parts: SpriteEmojisParts) {
    this.#parts = parts;
  }

  readonly of: EmojiOf = (sprite) => (sprite ? this.#byName.get(this.#nameBySprite.get(sprite) ?? "") : undefined);

  /** Runs until `stop`, and never rejects. */
  async run(): Promise<void> {
    const { signal } = this.#stopping;
    while (this.#parts.sprites.length > 0 && !signal.aborted) {
      await this.synchronise().catch((err: unknown) => {
        if (!signal.aborted) this.#parts.log.warn({ err }, "Could not update the emojis; trying again in a minute");
      });
      const isComplete = this.#parts.sprites.every(this.of);
      await sleep(isComplete ? REFRESH_MS : RETRY_MS, undefined, { signal, ref: false }).catch(() => undefined);
    }
  }

  stop(): void {
    this.#stopping.abort();
  }

  async synchronise(): Promise<void> {
    const { rest, applicationId, sprites, uploads } = this.#parts;
    const route = Routes.applicationEmojis(applicationId);
    // discord.js leaves a listener on the signal of each request, so each gets one of its own.
    const signal = (): AbortSignal => AbortSignal.any([this.#stopping.signal]);
    const { items } = (await rest.get(route, { signal: signal() })) as { items: Emoji[] };
    this.#byName = new Map(items.filter(({ name }) => OURS.test(name)).map(({ id, name }) => [name, { id, name }]));

    const { spriteImage } = await import("../pictures/sprite-image.ts");
    for (const sprite of sprites.filter((each) => !this.#nameBySprite.has(each))) {
      await nextTurn(undefined, { signal: this.#stopping.signal });
      this.#nameBySprite.set(sprite, `ipe_${spriteImage(sprite).hash}`);
    }
    if (!uploads) return;

    // The stale go first, since an application has room for only so many.
    const wanted = new Set(this.#nameBySprite.values());
    for (const { id, name } of this.#byName.values()) {
      if (!wanted.has(name)) await rest.delete(Routes.applicationEmoji(applicationId, id), { signal: signal() });
    }
    for (const [sprite, name] of this.#nameBySprite) {
      if (this.#byName.has(name)) continue;
      const image = `data:image/png;base64,${spriteImage(sprite).png.toString("base64")}`;
      const { id } = (await rest.post(route, { body: { name, image }, signal: signal() })) as Emoji;
      this.#byName.set(name, { id, name });
    }
  }
}
