import type { Action } from "./action.ts";
import { type Command, isCommand } from "./command.ts";
import { importCommandFiles } from "./command-files.ts";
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
  const commands: Command[] = [];
  for (const [file, exports] of await importCommandFiles()) {
    const exported = Object.values(exports);
    if (exported.length === 0 || !exported.every(isCommand))
      throw new Error(`commands/${file} must export commands alone`);
    commands.push(...exported);
  }
  return new Registry(commands);
}
