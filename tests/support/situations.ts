// States that no crawl reaches from a new save: they take a wound, a long game, another player's move or a file.
import { readdirSync } from "node:fs";
import { extname } from "node:path";
import { ButtonStyle } from "discord.js";
import type { Play } from "../../src/play/play.ts";
import type { Reply, SandboxUser } from "../../src/sandbox/sandbox.ts";
import { type Game, requireGame } from "../../src/services/kernel/game.ts";
import type { Command } from "../../src/ui/command.ts";

export interface Players {
  readonly play: Play;
  /** Each has a campaign just begun, in the same server and world. */
  readonly user: SandboxUser;
  readonly friend: SandboxUser;
}

export interface Situation {
  readonly name: string;
  /** The user must be an admin. Their server's content changes, so it should be one of their own. */
  readonly admin?: true;
  /** It shows names that players choose, so it is walked again with the longest. */
  readonly showsNames?: true;
  /** The names of the slash commands to start from, or all those of players. */
  readonly commands: readonly string[] | "all";
  /** Only buttons whose command matches are pressed. */
  readonly within: RegExp;
  /** Resolves to the messages that wait for the user's press, if there are any. */
  prepare(players: Players): Promise<readonly Reply[]>;
}

export const NO_BUTTONS = /^$/;

/** Every file in `tests/situations` exports a list of them as its default. */
export async function loadSituations(): Promise<Situation[]> {
  const folder = new URL("../situations/", import.meta.url);
  const files = readdirSync(folder).filter((name) => extname(name) === extname(import.meta.url));
  const modules = await Promise.all(files.sort().map((name) => import(new URL(name, folder).href)));
  return modules.flatMap((module) => module.default);
}

export function startsFrom({ commands }: Situation, { name, admin }: Command): boolean {
  return commands === "all" ? !admin : commands.includes(name);
}

/** Brings the situation about, and returns what `crawl` needs to walk it. */
export async function stage(
  situation: Situation,
  players: Players,
  all: readonly Command[],
): Promise<Players & { commands: Command[]; within: RegExp; waiting: readonly Reply[] }> {
  const { within, prepare } = situation;
  const waiting = await prepare(players);
  return { ...players, within, waiting, commands: all.filter((command) => startsFrom(situation, command)) };
}

/** A name of this length, as wide and as full of markdown as one can be. */
export function longestName(length: number): string {
  return "*W_".repeat(length).slice(0, length);
}

export const LONGEST_NAME = longestName(32);

/** The longest for a farmer who has the longest name, and otherwise the ordinary one. */
export function nameFor({ save }: Game, maxLength: number, ordinary: string): string {
  return save.name === LONGEST_NAME ? longestName(maxLength) : ordinary;
}

export async function arrange(play: Play, user: SandboxUser, rule: (game: Game) => void): Promise<void> {
  const key = { guildId: user.guildId ?? "", userId: user.id };
  const { refusal } = await play.run([key], (session) => rule(requireGame(session)));
  if (refusal) throw refusal;
}

export function after(rule: (game: Game) => void): Situation["prepare"] {
  return ({ play, user }) => arrange(play, user, rule).then(() => []);
}

export async function press(user: SandboxUser, reply: Reply, style: ButtonStyle): Promise<Reply> {
  const button = reply.buttons.find((each) => each.style === style);
  if (!button) throw new Error(`The button that goes on is missing from: ${reply.text}`);
  return user.click(reply, button);
}

/** Presses the red button under an admin's preview. */
export function confirm(admin: SandboxUser, preview: Reply): Promise<Reply> {
  return press(admin, preview, ButtonStyle.Danger);
}
