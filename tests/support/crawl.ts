// Finds every kind of thing that a player can type or press, by trying each one.
import { hash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { ButtonStyle } from "discord.js";
import type { Play } from "../../src/play/play.ts";
import { rowsOf } from "../../src/sandbox/components.ts";
import { Reply } from "../../src/sandbox/driver/reply.ts";
import type { Menu, SandboxUser } from "../../src/sandbox/sandbox.ts";
import { activeGame } from "../../src/services/kernel/game.ts";
import { unseenNotices } from "../../src/services/kernel/notices.ts";
import { type Account, allSaves, type Save } from "../../src/services/kernel/save.ts";
import type { ServerSettings } from "../../src/services/kernel/server.ts";
import { writeSettings } from "../../src/store/servers.ts";
import { decodeAction } from "../../src/ui/action.ts";
import type { Command } from "../../src/ui/command.ts";

/** The crawl winds the game back and presses old screens, which no client could. */
const UNCHECKED = { unchecked: true };

/** One kind of press is followed from this many kinds of screen, and twice from each, since what it leads to differs. */
const ORIGINS = 4;
const VISITS = 2;

/** The longest wait for what the bot does just after it has answered. */
const SETTLE_MS = 1500;

export interface Attempt<Result> {
  readonly command: string;
  /** The same for attempts that differ only in a content id or a number. */
  readonly kind: string;
  /** Puts both players' accounts and the server's settings back as they were when this was found, so that it can be made again. */
  rewind(): Promise<unknown>;
  make(): Promise<Result>;
}

/** Makes an attempt from the state in which it was found. */
export async function once<Result>({ rewind, make }: Attempt<Result>): Promise<Result> {
  await rewind();
  return make();
}

/** An attempt that was answered with a message. */
export interface Step {
  readonly command: string;
  readonly kind: string;
  readonly reply: Reply;
  /** For a press: the screen that it was on, and the button's id or the choice's value. */
  readonly from?: Reply;
  readonly pressed?: string;
  /** The label of the button that brought up `from`. */
  readonly cameBy?: string;
  readonly endedDay: boolean;
  /** It was a pick, and its menu was left showing it, so that picking it again would send nothing. */
  readonly isStuck: boolean;
}

export interface Crawl {
  readonly play: Play;
  readonly user: SandboxUser;
  /** Another player, for what needs one. */
  readonly friend: SandboxUser;
  readonly commands: readonly Command[];
  /** Only buttons whose command matches are pressed. */
  readonly within?: Pick<RegExp, "test">;
  /** Messages to start from besides the commands, such as another player's offer. */
  readonly waiting?: readonly Reply[];
  /** Makes the attempt, at least once, and returns the last answer. */
  onAttempt<Result extends Reply | readonly { value: unknown }[]>(attempt: Attempt<Result>): Promise<Result>;
  onStep?(step: Step): void;
}

interface Snapshot {
  readonly accounts: readonly Account[];
  readonly settings: ServerSettings;
  /** The same for states that play alike. */
  readonly digest: string;
}

/** What an attempt led to, after any form that it opened was sent. */
interface Outcome extends Omit<Step, keyof Origin> {
  readonly state: Snapshot;
}

interface Found {
  readonly kind: string;
  readonly reply: Reply;
  readonly state: Snapshot;
  readonly cameBy?: string;
}

type Origin = Pick<Step, "from" | "pressed" | "cameBy"> & { readonly menu?: Menu; readonly wasStuck?: boolean };

async function comesTrue(condition: () => boolean | Promise<boolean>): Promise<boolean> {
  const deadline = performance.now() + SETTLE_MS;
  while (!(await condition())) {
    if (performance.now() > deadline) return false;
    await sleep(1);
  }
  return true;
}

/** Call it before a pick. The check that it returns says whether the message has since been edited to a fresh menu. */
function watchMenu({ from, menu }: Origin): () => boolean {
  const posted = from && Reply.sourceOf(from)?.posted;
  if (!posted || !menu) return () => true;
  const before = posted.raw;
  const isPicked = (control: object): boolean => "custom_id" in control && control.custom_id === menu.customId;
  // An edit empties a string menu, but a user menu stays filled for as long as it keeps its id.
  return () => posted.raw !== before && (menu.kind === "string" || !rowsOf(posted.raw).flat().some(isPicked));
}

function digestOf(state: object): string {
  const json = JSON.stringify(state, (key, value) => {
    if (key === "version" || key === "recentInteractions") return undefined;
    return value instanceof Object && Symbol.iterator in value ? [...(value as Iterable<unknown>)] : value;
  });
  return hash("sha1", json);
}

function endedDay({ accounts: [before] }: Snapshot, { accounts: [after] }: Snapshot): boolean {
  return Boolean(after?.saves.some(({ id, day }) => before?.saves.some((save) => save.id === id && save.day < day)));
}

export async function contentIdsFor(play: Play, guildId: string): Promise<Set<string>> {
  const sections = Object.values((await play.servers.get(guildId)).worlds.require("campo")) as {
    all?: { id: string }[];
  }[];
  return new Set(sections.flatMap((section) => section?.all?.map(({ id }) => id) ?? []));
}

function requiredOptions({ options }: Command, friend: SandboxUser): Record<string, string | number> {
  const samples: Record<string, string> = { user: friend.id, string: "madeira" };
  const required = Object.entries(options).filter(([, option]) => option.required && !option.hidden);
  return Object.fromEntries(required.map(([name, { definition }]) => [name, samples[definition.kind] ?? 1]));
}

function restore(account: Account, then: Account): void {
  const restored = (save: Save): Save => ({
    ...save,
    version: allSaves(account).find(({ id }) => id === save.id)?.version ?? 0,
  });
  const [saves, challenge] = [then.saves.map(restored), then.challenge && restored(then.challenge)];
  Object.assign(account, { saves, challenge, parts: then.parts, activeSaveId: then.activeSaveId });
}

export async function crawl({
  play,
  user,
  friend,
  commands,
  within = /./,
  waiting = [],
  onAttempt,
  onStep,
}: Crawl): Promise<void> {
  const guildId = user.guildId ?? "";
  const keys = [user, friend].map(({ id }) => ({ guildId, userId: id }));
  const contentIds = await contentIdsFor(play, guildId);
  const snapshot = async (): Promise<Snapshot> => {
    const accounts = await Promise.all(keys.map(async (key) => (await play.peek(key)).account));
    const { settings } = await play.servers.get(guildId);
    return { accounts, settings, digest: digestOf({ accounts, settings }) };
  };
  const hasNoNotices = async (): Promise<boolean> => {
    const game = activeGame(await play.peek({ guildId, userId: user.id }));
    return !game || unseenNotices(game).length === 0;
  };
  const start = await snapshot();
  const found: Found[] = waiting.map((reply) => ({ kind: "waiting", reply, state: start }));
  const presses = new Map<string, Map<string, number>>();
  const results = new Map<string, Outcome>();

  const rewindTo =
    ({ accounts, settings }: Snapshot) =>
    async (): Promise<void> => {
      if (!isDeepStrictEqual(settings, (await play.servers.get(guildId)).settings)) {
        await play.servers.configure(guildId, () =>
          play.database.write((client) => writeSettings(client, guildId, settings)),
        );
      }
      await play.run(keys, (...visits) => {
        for (const [index, { account }] of visits.entries()) restore(account, accounts[index] as Account);
      });
    };

  async function follow(
    command: string,
    kind: string,
    from: Snapshot,
    make: () => Promise<Reply>,
    origin: Origin = {},
  ): Promise<Outcome> {
    const isMenuEmptied = watchMenu(origin);
    const reply = await onAttempt({ command, kind, rewind: rewindTo(from), make });
    const isStuck = origin.wasStuck || !(await comesTrue(isMenuEmptied));
    // Notices are cleared after the reply that shows them, which must not fall after the next rewind.
    if (reply.message) await comesTrue(hasNoNotices);
    const state = await snapshot();
    const inputs = reply.modal?.components.flatMap((label) =>
      "component" in label ? [[label.component.custom_id, "12"]] : [],
    );
    if (reply.modal && inputs)
      return follow(
        decodeAction(reply.modal.custom_id).command,
        `${kind}, sent`,
        state,
        () => user.submit(reply, Object.fromEntries(inputs)),
        // A form can be dismissed, so the menu that opened it must not wait for it to be sent.
        { wasStuck: isStuck },
      );
    return { command, kind, reply, state, endedDay: endedDay(from, state), isStuck };
  }

  function note(outcome: Outcome, origin: Origin = {}): void {
    const cameBy = origin.from?.buttons.find(({ customId }) => customId === origin.pressed)?.label;
    found.push({ ...outcome, cameBy });
    onStep?.({ ...origin, ...outcome });
  }

  async function press(customId: string, from: Found, make: () => Promise<Reply>, menu?: Menu): Promise<void> {
    const { holder, command, args } = decodeAction(customId);
    if (!within.test(command) || ("userId" in holder && holder.userId === friend.id)) return;
    const shape = Object.entries(args).map(([name, value]) =>
      contentIds.has(value) || /^\d+$/.test(value) ? name : `${name}=${value}`,
    );
    const kind = `[${[command, ...shape].join(" ")}]`;
    const origins = presses.get(kind) ?? new Map<string, number>();
    const visits = origins.get(from.kind) ?? 0;
    if (visits === VISITS || (visits === 0 && origins.size === ORIGINS)) return;
    presses.set(kind, origins.set(from.kind, visits + 1));
    const origin = { from: from.reply, pressed: customId, cameBy: from.cameBy, menu };
    // Many screens offer the same press in the same state, and it is made only once.
    const key = JSON.stringify([command, args, from.state.digest, from.reply.ephemeral, menu?.kind]);
    const outcome = results.get(key) ?? (await follow(command, kind, from.state, make, origin));
    results.set(key, outcome);
    note(outcome, origin);
  }

  for (const command of commands.filter(({ slash }) => slash)) {
    const { name } = command;
    const given = requiredOptions(command, friend);
    note(await follow(name, `/${name}`, start, () => user.command(name, given)));
    for (const [option] of Object.entries(command.options).filter(([, { suggest, hidden }]) => suggest && !hidden)) {
      const make = (): ReturnType<SandboxUser["autocomplete"]> => user.autocomplete(name, option, "");
      const choices = await onAttempt({ command: name, kind: `/${name} ${option}:…`, rewind: rewindTo(start), make });
      for (const value of new Set([choices[0], choices.at(-1)].flatMap((choice) => choice?.value ?? []))) {
        note(await follow(name, `/${name} ${option}`, start, () => user.command(name, { ...given, [option]: value })));
      }
    }
  }

  const isAdmins = (customId: string): boolean =>
    commands.some(({ name, admin }) => admin && name === decodeAction(customId).command);
  for (const screen of found) {
    const { reply } = screen;
    for (const button of reply.buttons) {
      const { customId, disabled, style } = button;
      // An admin's reset is the one thing that cannot be wound back.
      if (!customId || disabled || (style === ButtonStyle.Danger && isAdmins(customId))) continue;
      await press(customId, screen, () => user.click(reply, button));
    }
    for (const menu of reply.menus) {
      if (menu.kind === "user")
        await press(menu.customId, screen, () => user.select(reply, friend.id, menu, UNCHECKED), menu);
      for (const { value } of menu.options.toReversed())
        await press(value, screen, () => user.select(reply, value, menu, UNCHECKED), menu);
    }
  }
  await rewindTo(start)();
}
