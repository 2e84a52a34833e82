import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { commandReference } from "../scripts/command-reference.ts";

test("the command reference is what the definitions generate", async () => {
  const unpadded = (page) => page.replace(/ *\| */g, "|").replace(/-{3,}/g, "-");
  expect(unpadded(readFileSync("docs/commands.md", "utf8"))).toBe(unpadded(await commandReference()));
});

test("every link between the pages leads to a file", () => {
  const pages = [
    "README.md",
    ...readdirSync("docs")
      .filter((file) => file.endsWith(".md"))
      .map((file) => join("docs", file)),
  ];
  const targets = pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) =>
      join(dirname(page), target),
    ),
  );
  expect(targets.length).toBeGreaterThan(20);
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});

test("the examples of changing the game import what exists", () => {
  const page = readFileSync("docs/extending.md", "utf8");
  const examples = new Map(
    [...page.matchAll(/`([\w/.-]+\.ts)`[^`]*```ts\n(import .+?)```/gs)].map(([, path, code]) => [path, code]),
  );
  expect(examples.size).toBeGreaterThanOrEqual(3);
  for (const [path, code] of examples) {
    for (const [, names, from] of code.matchAll(/import \{ (.+) \} from "(\..+)"/g)) {
      const target = join(dirname(path), from);
      const source = examples.get(target) ?? readFileSync(target, "utf8");
      for (const name of names.replaceAll("type ", "").split(", ")) {
        expect(source, `${path}: ${name}`).toMatch(new RegExp(`^export \\w+ ${name}\\b`, "m"));
      }
    }
  }
});
