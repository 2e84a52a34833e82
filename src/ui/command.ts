import type { Language } from "../content/language.ts";
import type { MessageKey, Phrase } from "../content/phrase.ts";
import { TRANSLATORS } from "../content/translators.ts";
import type { Game } from "../services/kernel/game.ts";
import type { Call } from "./call.ts";
import type { Args, Options } from "./options.ts";
import type { Answer, Button, Screen, Shortcut } from "./screen.ts";

interface Traits {
  /** Needs Manage Server, checked on each use. Its replies are private. */
  readonly admin?: boolean;
  /** Works in any channel, and for a barred player: help, and a player's rights over their data. */
  readonly always?: boolean;
  /**
   * For a public message: any member may press it, in any channel, and is answered in private. An option named `post`
   * holds the key of the post that it is on.
   */
  readonly forAnybody?: boolean;
  /** It ends a day or gives something up, so a tap that comes too soon is ignored. Any red button is guarded too. */
  readonly guarded?: boolean;
  readonly shortcut?: Shortcut;
  /** Puts it on a user's context menu too, under this name. That user becomes its `jogador`. */
  readonly onUser?: Phrase;
  /** What a stale button shows instead; by default, the panel. */
  readonly whenStale?: (game: Game) => Screen;
  /** The way back from a refusal, besides the panel. */
  readonly back?: Button;
}

type Handler<Given extends Options> =
  | {
      /** Runs inside one unit of work on the active campaign: call a service, and return a screen. */
      play(game: Game, args: Args<Given>): Answer;
    }
  | {
      /** For what needs no campaign, several players, or a query. It reaches saves through `call`. */
      run(call: Call, args: Args<Given>): Answer | Promise<Answer>;
      /** Ties its buttons to the campaign that they were made for. */
      readonly needsSave?: boolean;
    };

export type Command = Traits &
  Handler<Options> & {
    readonly name: string;
    readonly options: Options;
    readonly slash: boolean;
    readonly needsSave: boolean;
  };

type Described<Key, Prefix extends string> = Key extends `${Prefix}.${infer Name}.description` ? Name : never;
type SlashName = Exclude<Described<MessageKey, "command">, `${string}.${string}`>;

/** An option with no text in the catalogues must be hidden, so a missing description fails the build. */
type Catalogued<Name extends string, Given> = Given &
  Record<Exclude<keyof Given, Described<MessageKey, `command.${Name}`>>, { hidden: true }>;

const defined = new WeakSet<object>();

function define(command: object, slash: boolean): Command {
  const whole = { options: {}, needsSave: "play" in command, slash, ...command } as Command;
  defined.add(whole);
  return whole;
}

/** A slash command, which buttons can call too. Its texts are under `command.<name>`; "admin dar" is a subcommand. */
export function defineCommand<Name extends SlashName, Given extends Options = Record<never, never>>(
  command: Traits & Handler<Given> & { readonly name: Name; readonly options?: Catalogued<Name, Given> },
): Command {
  return define(command, true);
}

/** What only buttons, menus and forms call. */
export function defineAction<Given extends Options = Record<never, never>>(
  command: Traits & Handler<Given> & { readonly name: string; readonly options?: Given },
): Command {
  return define(command, false);
}

export function isCommand(exported: unknown): exported is Command {
  return defined.has(exported as object);
}

/** A text under `command.<path>`, where the path is a command's name, or that and an option's. */
export function commandText(language: Language, path: string, field: "name" | "description"): string {
  return TRANSLATORS[language].plain.show({ key: `command.${path}.${field}` as MessageKey });
}
