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
