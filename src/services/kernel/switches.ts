// The shared parts of the game, each of which a server's admins can turn off.
import { phrase } from "../../content/phrase.ts";
import type { Session } from "./game.ts";
import { refuse } from "./refusal.ts";
import type { Switch } from "./server.ts";

export function isOn({ server }: Pick<Session, "server">, name: Switch): boolean {
  return !server.settings.switchedOff.includes(name);
}

export function requireOn(session: Pick<Session, "server">, name: Switch): void {
  if (!isOn(session, name)) refuse("switchedOff", { what: phrase(`switch.${name}`) });
}
