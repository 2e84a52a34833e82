import { type APIApplicationCommand, InteractionContextType } from "discord-api-types/payloads/v10";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Invocation } from "../invocations.ts";
import type { Deed, Locale, Outcome, PageUser, Place, Setting } from "../web/protocol.ts";
import type { Target } from "./user-menu.tsx";
import type { Words } from "./words.ts";

/** Who is looking at the page, where, and what they can do. */
export interface Session {
  readonly setting: Setting;
  readonly user: PageUser;
  readonly place: Place;
  readonly locale: Locale;
  readonly words: Words;
  readonly invocations: readonly Invocation[];
  /** The context menu's commands that are on offer here. */
  readonly userCommands: readonly APIApplicationCommand[];
  /** The ids of the users whom this reader's client has met. */
  readonly cachedUsers: ReadonlySet<string>;
  openUserMenu(target: Target): void;
  act(deed: Deed): Promise<Outcome>;
  /** Runs a command that has no options; puts any other in the composer. */
  begin(invocation: Invocation, texts?: ReadonlyMap<string, string>): void;
}

export function isOffered(command: APIApplicationCommand, { place, user }: Pick<Session, "place" | "user">): boolean {
  const context = place === "dm" ? InteractionContextType.BotDM : InteractionContextType.Guild;
  if (command.contexts?.includes(context) === false) return false;
  return user.admin || place === "dm" || !command.default_member_permissions;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("There is no session above this component.");
  return session;
}
