// A catalogue names a command as a player types it, between backticks: `/start`, or `/admin seed file:`.

/** Captures the command with its subcommand, and then any options. */
export const NAMED_COMMAND = /`\/([^\s`]+(?: [^\s`:]+(?=[ `]))?)((?: [^`]*)?)`/g;

/** From each command's name in a catalogue's language to the name that it is defined with. */
export function commandsByName(catalogue: Readonly<Record<string, string>>): Map<string, string> {
  const commands = Object.keys(catalogue).flatMap((key) => /^command\.([^.]+)\.name$/.exec(key)?.[1] ?? []);
  const nameOf = (command: string): string => {
    const [parent, subcommand] = command.split(" ");
    const parentName = catalogue[`command.${parent}.name`];
    return subcommand ? `${parentName} ${catalogue[`command.${command}.name`]}` : `${parentName}`;
  };
  return new Map(commands.map((command) => [nameOf(command), command]));
}

/** A command with no backticks is looked at too, for the texts that are shown outside Discord. */
const BARE_COMMAND = /(?<=^|[\s(“"])\/([a-z][a-z-]*)/g;

/** The commands that a text names and that its language does not have. */
export function unknownCommands(text: string, known: ReadonlyMap<string, string>): string[] {
  const named = [...text.matchAll(NAMED_COMMAND), ...text.matchAll(BARE_COMMAND)];
  return named.map(([, name = ""]) => name).filter((name) => !known.has(name));
}
