// Writes the type of each command's arguments, so that a button for a wrong command or argument fails the build.
import { writeFileSync } from "node:fs";
import type { Command } from "../src/ui/command.ts";
import type { Option } from "../src/ui/options.ts";
import { loadCommands } from "../src/ui/registry.ts";

const TYPES = {
  string: "Entry | string",
  integer: "number",
  number: "number",
  boolean: "boolean",
  channel: "string",
  user: "string",
  attachment: "never",
};

function typeOf({ definition: { kind, ids } }: Option<unknown>): string {
  return ids ? ["Entry", ...ids.map((id) => JSON.stringify(id))].join(" | ") : TYPES[kind];
}

function declare({ name, options }: Command): string {
  const fields = Object.entries(options).map(([field, option]) => {
    return `${JSON.stringify(field)}${option.required ? "" : "?"}: ${typeOf(option)}`;
  });
  // The compiler lets any argument into an empty type.
  return `  ${JSON.stringify(name)}: { ${fields.join("; ") || "none?: never"} };`;
}

const { all } = await loadCommands();
const lines = [
  "// Generated from commands/ by `npm run generate`.",
  'import type { Entry } from "../content/lookup.ts";',
  "",
  "export type CommandArgs = {",
  ...all.map(declare),
  "};",
];
writeFileSync("src/generated/commands.ts", `${lines.join("\n")}\n`);
