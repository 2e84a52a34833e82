import { setTimeout as sleep } from "node:timers/promises";
import type { Prisma } from "../generated/prisma/client.ts";

export type Client = Prisma.TransactionClient;

export interface Dialect {
  /** SQL for a table with one `value` per element of the JSON array that is the statement's only parameter. */
  readonly jsonRows: string;
  /** SQL that gathers a query's rows into the text of a JSON array of objects, given `'name', value` pairs. */
  jsonList(pairs: string): string;
  /** Whether a transaction's statements may be sent without waiting for each other, since none runs after one fails. */
  readonly pipelines: boolean;
}

/** What differs between database engines. */
export interface Driver {
  readonly client: Client;
  /** Connections of their own for reading, which see what has been committed and wait for no write. */
  readonly readers?: Client;
  readonly dialect: Dialect;
  transaction<Result>(work: (client: Client) => Promise<Result>): Promise<Result>;
  /** Runs one of the batch's few statements, which are prepared once. Resolves to the number of rows touched. */
  runPrepared(client: Client, sql: string, jsonRows: string): Promise<number>;
  checkpoint?(): Promise<unknown>;
  classify(error: unknown): "busy" | "constraint" | "damaged" | "other";
  close(): Promise<void>;
}

/** The database could not be read or written: it is locked, full or gone. */
export class StorageFailure extends Error {}

/** Somebody else changed these rows since they were read. Nothing was written. */
export class Conflict extends Error {}

/** Waits between tries at a locked database; together they stay inside the time that Discord allows a reply. */
const BUSY_WAITS_MS = [10, 20, 50, 100, 200, 400, 600];

/**
 * The queue that every write goes through. On SQLite so does every read: its adapter has one connection, so a query
 * made beside an open transaction would run inside it, and be lost if that rolled back.
 */
export class Database {
  readonly #driver: Driver;
  #tail: Promise<unknown> = Promise.resolve();
  readonly #reads = new Set<Promise<unknown>>();
  #closed = false;
  #damaged = false;

  constructor(driver: Driver) {
    this.#driver = driver;
  }

  get dialect(): Dialect {
    return this.#driver.dialect;
  }

  /** Whether some access has found the database corrupt, or its file gone. */
  get isDamaged(): boolean {
    return this.#damaged;
  }

  read<Result>(work: (client: Client) => Promise<Result>): Promise<Result> {
    const { client, readers } = this.#driver;
    if (!readers) return this.#persist(() => this.#enqueue(() => work(client)));
    const reading = this.#persist(() => work(readers)).finally(() => this.#reads.delete(reading));
    this.#reads.add(reading);
    return reading;
  }

  /** One durable transaction. `work` must not catch errors: after a full disk, its next statement would commit alone. */
  write<Result>(work: (client: Client) => Promise<Result>): Promise<Result> {
    return this.#persist(() => this.#enqueue(() => this.#driver.transaction(work)));
  }

  /** For use inside `write`, with SQL that takes its rows as the dialect's `jsonRows`. */
  runPrepared(client: Client, sql: string, rows: readonly unknown[]): Promise<number> {
    return this.#driver.runPrepared(client, sql, JSON.stringify(rows));
  }

  /** Copies SQLite's log into its file while it is short. Left to grow, it is copied in one long freeze. */
  async checkpoint(): Promise<void> {
    await this.#persist(() => this.#enqueue(async () => this.#driver.checkpoint?.()));
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.allSettled(this.#reads);
    return this.#enqueue(() => this.#driver.close());
  }

  #enqueue<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.#tail.then(job);
    this.#tail = result.catch(() => undefined);
    return result;
  }

  async #persist<Result>(job: () => Promise<Result>): Promise<Result> {
    for (let tries = 0; ; tries++) {
      // Prisma would connect again by itself, without the lock and the pragmas.
      if (this.#closed) throw new StorageFailure("The database is closed");
      try {
        return await job();
      } catch (error) {
        if (error instanceof Conflict) throw error;
        const kind = this.#driver.classify(error);
        if (kind === "constraint") throw new Conflict("A constraint refused the change", { cause: error });
        if (kind === "damaged") this.#damaged = true;
        const wait = kind === "busy" ? BUSY_WAITS_MS[tries] : undefined;
        if (wait === undefined) throw new StorageFailure("The database failed", { cause: error });
        await sleep(wait);
      }
    }
  }
}
