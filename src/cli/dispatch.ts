// Each subcommand is loaded when it is called, so that none pays for another's libraries.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { packagePath } from "../package-root.ts";
import { asTyped } from "./as-typed.ts";

interface Subcommand {
  /** Its name, then its operands. One in brackets may be left out. */
  readonly usage: string;
  readonly summary: string;
  load(): Promise<{ main(...operands: string[]): number | Promise<number> }>;
}

const USAGE_ERROR = 2;

const SUBCOMMANDS: readonly Subcommand[] = [
  {
    usage: "run",
    summary: "Run the bot (the default). With no DISCORD_TOKEN, run the local sandbox",
    load: () => import("./run.ts"),
  },
  {
    usage: "doctor",
    summary: "Check the settings, token, database, migrations, disk and backups",
    load: () => import("./doctor.ts"),
  },
  { usage: "backup [FILE]", summary: "Copy the database, even while the bot runs", load: () => import("./backup.ts") },
  {
    usage: "restore [FILE]",
    summary: "Replace the database with a backup. With no FILE, list the backups",
    load: () => import("./restore.ts"),
  },
  { usage: "check PACK", summary: "Check a world pack or a question bank", load: () => import("./check.ts") },
  {
    usage: "transfer [FILE] [URL]",
    summary: "Copy a SQLite game into an empty PostgreSQL database",
    load: () => import("./transfer.ts"),
  },
];

function help(): string {
  const row = (usage: string, summary: string): string => `  ${usage.padEnd(23)}${summary}`;
  return [
    "Vale do Ipê, a farming RPG played in Discord.",
    "",
    "Usage: vale-do-ipe [COMMAND]",
    "",
    ...SUBCOMMANDS.map(({ usage, summary }) => row(usage, summary)),
    "",
    row("-h, --help", "Show this text"),
    row("-v, --version", "Show the version"),
    "",
    "Settings come from the environment, and from .env in the working directory.",
    `They are all in ${packagePath(".env.example")}`,
  ].join("\n");
}

function misused(complaint: string): number {
  console.error(asTyped(`${complaint} See vale-do-ipe --help.`));
  return USAGE_ERROR;
}

/** Resolves to the exit code. */
export async function dispatch(args: string[]): Promise<number> {
  const options = { help: { type: "boolean", short: "h" }, version: { type: "boolean", short: "v" } } as const;
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const [name = "run", ...operands] = positionals;

  if (values.help || name === "help") {
    console.log(asTyped(help()));
    return 0;
  }
  if (values.version) {
    console.log(JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version);
    return 0;
  }
  const option = tokens.find((token) => token.kind === "option");
  if (option) return misused(`There is no option ${option.rawName}.`);
  const subcommand = SUBCOMMANDS.find(({ usage }) => usage.split(" ")[0] === name);
  if (!subcommand) return misused(`There is no command "${name}".`);
  const [, ...allowed] = subcommand.usage.split(" ");
  const required = allowed.filter((operand) => !operand.startsWith("["));
  if (operands.length < required.length || operands.length > allowed.length) {
    return misused(`Usage: vale-do-ipe ${subcommand.usage}.`);
  }
  return (await subcommand.load()).main(...operands);
}
