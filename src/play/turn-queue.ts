/** Runs the work for each key in order of arrival, and the work for different keys side by side. */
export class TurnQueue {
  readonly #tails = new Map<string, Promise<unknown>>();

  /** Takes all of its keys in one step, so two trades in opposite directions cannot wait for each other. */
  run<Result>(keys: readonly string[], work: () => Promise<Result>): Promise<Result> {
    const earlier = keys.flatMap((key) => this.#tails.get(key) ?? []);
    const result = earlier.length === 0 ? work() : Promise.all(earlier).then(work);
    const release = (): void => {
      for (const key of keys) if (this.#tails.get(key) === tail) this.#tails.delete(key);
    };
    const tail = result.then(release, release);
    for (const key of keys) this.#tails.set(key, tail);
    return result;
  }
}
