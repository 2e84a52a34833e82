// Splits the emoji set, nine megabytes of JSON, into a file for each emoji, so that the bot reads only what it draws.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { packagePath } from "../src/package-root.ts";

interface IconSet {
  icons: Record<string, { body: string }>;
  aliases: Record<string, { parent: string; hFlip?: boolean }>;
}

const SET = "@iconify-json/fluent-emoji-flat";
const require = createRequire(import.meta.url);
const folder = packagePath("src", "generated", "emoji");
/** Written last and named for the set's version, so it also shows that the folder is whole and up to date. */
const licence = join(folder, `LICENSE-${require(`${SET}/package.json`).version}`);

function markupOf(set: IconSet, name: string): string {
  const [icon, alias] = [set.icons[name], set.aliases[name]];
  if (icon) return icon.body;
  if (!alias) throw new Error(`The emoji set has no "${name}"`);
  const parent = markupOf(set, alias.parent);
  return alias.hFlip ? `<g transform="translate(32 0) scale(-1 1)">${parent}</g>` : parent;
}

if (!existsSync(licence)) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const set: IconSet = require(`${SET}/icons.json`);
  for (const [code, name] of Object.entries<string>(require(`${SET}/chars.json`))) {
    writeFileSync(join(folder, code), markupOf(set, name));
  }
  const mit = readFileSync(packagePath("LICENSE"), "utf8");
  writeFileSync(licence, mit.replace(/^Copyright.*$/m, "Fluent Emoji: Copyright (c) Microsoft Corporation."));
}
