import { readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Action } from "./action.ts";
import { type Command, isCommand } from "./command.ts";
import type { Shortcut } from "./screen.ts";

export class Registry {
  readonly all: readonly Command[];
  readonly shortcuts: readonly Shortcut[];
  readonly #byName = new Map<string, Command>();

  constructor(commands: readonly Command[]) {
    this.all = commands;
    this.shortcuts = commands.flatMap((command) => command.shortcut ?? []).sort((a, b) => a.order - b.order);
    for (const command of commands) {
      if (this.#byName.has(command.name)) throw new Error(`Two commands are named "${command.name}"`);
      this.#byName.set(command.name, command);
    }
  }

  get(name: string): Command | undefined {
    return this.#byName.get(name);
  }

  /** The command behind a button. */
  require({ command: name }: Action): Command {
    const command = this.#byName.get(name);
    if (!command) throw new Error(`No command is named "${name}"`);
    return command;
  }
}

/** Everything that the files under `commands` export. A file that exports anything else stops the start. */
export async function loadCommands(): Promise<Registry> {
  const folder = join(import.meta.dirname, "..", "..", "commands");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => extname(file) === extname(import.meta.filename))
    .sort();
  const modules = await Promise.all(files.map((file) => import(pathToFileURL(join(folder, file)).href)));
  const commands: Command[] = [];
  for (const [index, file] of files.entries()) {
    const exported = Object.values(modules[index]);
    if (exported.length === 0 || !exported.every(isCommand))
      throw new Error(`commands/${file} must export commands alone`);
    commands.push(...exported);
  }
  return new Registry(commands);
}
