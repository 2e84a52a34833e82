// Loaded before every test file. Whatever a test makes the game store must be something that it can read back.
import { vi } from "vitest";

vi.mock("../../src/services/kernel/parts.ts", async (importOriginal) => {
  const { deepStrictEqual } = await import("node:assert");
  const parts = await importOriginal();

  function definePart(name, schema, ...rest) {
    const part = parts.definePart(name, schema, ...rest);
    const checked = (change) => (holder, argument) => {
      const result = change(holder, argument);
      const written = holder.parts.get(name);
      if (written instanceof parts.StoredPart) return result;
      // Equal, and not merely valid: a schema drops the fields that it does not know.
      const json = JSON.stringify(written);
      const readBack = JSON.stringify(schema.parse(JSON.parse(json)));
      // The texts also differ when only the order of the keys does.
      if (readBack !== json) deepStrictEqual(JSON.parse(readBack), JSON.parse(json));
      return result;
    };
    return { ...part, write: checked(part.write), edit: checked(part.edit) };
  }
  return { ...parts, definePart };
});

vi.mock("../../src/content/phrase.ts", async (importOriginal) => {
  const { default: listed } = await import("../fixtures/stored-messages.json");
  const phrases = await importOriginal();

  function storable(phrase) {
    const stored = phrases.storable(phrase);
    for (const [, key] of JSON.stringify(stored).matchAll(/"key":"(.+?)"/g)) {
      if (!(key in listed)) throw new Error(`"${key}" is stored: add it to tests/fixtures/stored-messages.json`);
    }
    return stored;
  }
  return { ...phrases, storable };
});
