// A reader who searches for a name finds one thing.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

// The sandbox is a program apart, with Discord's words.
const sources = readdirSync("src", { recursive: true })
  .filter((file) => /\.tsx?$/.test(file) && !/^(sandbox|generated)\b/.test(file))
  .map((file) => ({ file, code: readFileSync(join("src", file), "utf8") }));

function declaredTwice(declaration) {
  const filesOf = new Map();
  for (const { file, code } of sources) {
    const names = new Set([...code.matchAll(declaration)].map(([, name]) => name));
    for (const name of names) filesOf.set(name, [...(filesOf.get(name) ?? []), file]);
  }
  expect(filesOf.size).toBeGreaterThan(100);
  return Object.fromEntries([...filesOf].filter(([, files]) => files.length > 1));
}

test("no two files declare a type of the same name", () => {
  expect(declaredTwice(/^(?:export )?(?:abstract )?(?:interface|type|class) (\w+)/gm)).toEqual({});
});

test("no two files export a value of the same name, but for each program's `main`", () => {
  expect(declaredTwice(/^export (?:async )?(?:function\*?|const|let) (?!main\b)(\w+)/gm)).toEqual({});
});
