import { EventEmitter } from "node:events";
import type { Session } from "../services/kernel/game.ts";
import type { Outgoing } from "../services/kernel/outbox.ts";
import type { PlayerKey } from "../services/kernel/save.ts";
import { type BatchEntry, batched } from "../store/batcher.ts";
import type { Database } from "../store/database.ts";
import { type PostedMessage, readMessage, whoAnswered } from "../store/posts.ts";

export type { PostedMessage };

const MAX_BATCH = 500;

interface AnswerLookup {
  readonly guildId: string;
  readonly key: string;
}

/** A crowd asks about the same post at once, so each batch makes one query a post. */
export function batchedByPost<Input extends AnswerLookup, Found, Output>(
  query: (first: Input, all: Input[]) => Promise<Found>,
  answer: (found: Found, input: Input) => Output,
): (input: Input) => Promise<Output> {
  return batched<Input, Output>(MAX_BATCH, async (jobs) => {
    const byPost = new Map<string, [BatchEntry<Input, Output>, ...BatchEntry<Input, Output>[]]>();
    for (const job of jobs) {
      const post = `${job.input.guildId} ${job.input.key}`;
      if (!byPost.get(post)?.push(job)) byPost.set(post, [job]);
    }
    for (const group of byPost.values()) {
      const found = await query(
        group[0].input,
        group.map(({ input }) => input),
      );
      for (const job of group) job.resolve(answer(found, job.input));
    }
  });
}

/** Empties the drafts' outboxes, so that the accounts can be cached. */
export function takeOutboxes(sessions: readonly Session[]): [PlayerKey, Outgoing][] {
  const taken: [PlayerKey, Outgoing][] = [];
  for (const { account } of sessions) {
    if (!account.outbox) continue;
    for (const outgoing of account.outbox) taken.push([account, outgoing]);
    account.outbox = undefined;
  }
  return taken;
}

/** Reads public posts, and tells of what rules have asked of them once that is on disk. */
export class Posts extends EventEmitter<{ waiting: [guildId: string]; outdated: [guildId: string, key: string] }> {
  readonly #read: (question: AnswerLookup) => Promise<PostedMessage | undefined>;
  readonly #hasAnswered: (question: AnswerLookup & PlayerKey) => Promise<boolean>;

  constructor(database: Database) {
    super();
    this.#read = batchedByPost(
      ({ guildId, key }: AnswerLookup) => readMessage(database, guildId, key),
      (message) => message,
    );
    this.#hasAnswered = batchedByPost(
      ({ guildId, key }: AnswerLookup & PlayerKey, all) =>
        whoAnswered(
          database,
          guildId,
          key,
          all.map(({ userId }) => userId),
        ),
      (userIds, { userId }) => userIds.includes(userId),
    );
  }

  /** Call once it is committed. */
  announce(guildId: string, outgoing: Outgoing): void {
    if (outgoing.does === "send") this.emit("waiting", guildId);
    if (outgoing.does === "answer" || outgoing.does === "redraw") this.emit("outdated", guildId, outgoing.key);
  }

  /** The whole message that holds a post. */
  read(guildId: string, key: string): Promise<PostedMessage | undefined> {
    return this.#read({ guildId, key });
  }

  hasAnswered({ guildId, userId }: PlayerKey, key: string): Promise<boolean> {
    return this.#hasAnswered({ guildId, userId, key });
  }
}
