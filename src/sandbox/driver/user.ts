import {
  type APIApplicationCommand,
  type APIApplicationCommandOptionChoice,
  ApplicationCommandType,
  ComponentType,
  InteractionContextType,
  InteractionType,
} from "discord-api-types/v10";
import {
  type Action,
  ADMIN_PERMISSIONS,
  type Answer,
  type Interactions,
  MEMBER_PERMISSIONS,
} from "../api/interactions.ts";
import { MenuPicks, samePick } from "../menu-picks.ts";
import type { Commands } from "../state/commands.ts";
import type { Channel, Directory, Person } from "../state/directory.ts";
import type { Files } from "../state/files.ts";
import type { Posted } from "../state/messages.ts";
import { checkOptions, commandData, findInvocation, idOf, type OptionValues, sentOptions } from "./command-data.ts";
import type { Inbox } from "./inbox.ts";
import { type ModalValues, modalData } from "./modal-data.ts";
import { type Button, type Menu, Reply } from "./reply.ts";
import { Resolved } from "./resolved.ts";

/** The parts of the sandbox that a user acts on. */
export interface Stage {
  readonly directory: Directory;
  readonly commands: Commands;
  readonly files: Files;
  readonly interactions: Interactions;
  readonly inbox: Inbox;
}

export interface UserOptions {
  readonly id?: string;
  readonly name?: string;
  readonly locale?: string;
  readonly admin?: boolean;
  /** Default: the sandbox's own guild. An unknown id makes a new guild; null is the user's DM with the bot. */
  readonly guildId?: string | null;
  readonly channelId?: string;
  /** The optional fields that Discord leaves out of this user's interactions. */
  readonly omit?: readonly ("channel" | "permissions")[];
}

export interface Sending {
  /** Send it even if Discord's client would not. */
  readonly unchecked?: boolean;
}

type Selected = string | { readonly id: string };
/** An action, less who does it and where. */
type Input = Pick<Action, "type" | "data" | "commandName" | "focusedType" | "source">;

/** One person in one channel, doing what Discord's client lets people do. */
export class SandboxUser {
  readonly id: string;
  readonly guildId: string | null;
  readonly channelId: string;
  locale: string;
  admin: boolean;
  readonly #stage: Stage;
  readonly #person: Person;
  readonly #channel: Channel;
  readonly #picks = new WeakMap<Posted, MenuPicks>();
  readonly #omit: NonNullable<UserOptions["omit"]>;

  constructor(stage: Stage, person: Person, channel: Channel, options: UserOptions) {
    this.id = person.id;
    this.guildId = channel.guild?.id ?? null;
    this.channelId = channel.id;
    this.locale = options.locale ?? "pt-BR";
    this.admin = options.admin ?? false;
    this.#stage = stage;
    this.#person = person;
    this.#channel = channel;
    this.#omit = options.omit ?? [];
  }

  get name(): string {
    return this.#person.name;
  }

  get followUps(): readonly Reply[] {
    return this.#stage.inbox.list("followUps", this.id);
  }

  get dms(): readonly Reply[] {
    return this.#stage.inbox.list("dms", this.id);
  }

  async command(name: string, values: OptionValues = {}, { unchecked }: Sending = {}): Promise<Reply> {
    const { commands } = this.#stage;
    const invocation = findInvocation(commands, name);
    if (!unchecked) {
      if (!invocation) throw new Error(`The bot has registered no command /${name}.`);
      this.#checkOffered(invocation.command);
      checkOptions(invocation, values);
    }
    const resolved = this.#resolved();
    const data = commandData(commands, name, sentOptions(invocation, values, resolved), resolved);
    return this.#reply({ type: InteractionType.ApplicationCommand, data, commandName: name });
  }

  /** Runs a command from the context menu of `target`. */
  async userCommand(name: string, target: Selected): Promise<Reply> {
    const command = this.#stage.commands.find(name, ApplicationCommandType.User);
    if (!command) throw new Error(`The bot has registered no user command "${name}".`);
    this.#checkOffered(command);
    const resolved = this.#resolved();
    const target_id = resolved.user(idOf(target));
    const data = { id: command.id, name, type: command.type, target_id, resolved: resolved.payload };
    return this.#reply({ type: InteractionType.ApplicationCommand, data, commandName: name });
  }

  async autocomplete(
    name: string,
    optionName: string,
    typed = "",
    others: OptionValues = {},
  ): Promise<APIApplicationCommandOptionChoice[]> {
    const { commands } = this.#stage;
    const invocation = findInvocation(commands, name);
    const option = invocation?.options.find((each) => each.name === optionName);
    if (!option || !("autocomplete" in option && option.autocomplete)) {
      throw new Error(`/${name} has no option "${optionName}" with autocomplete.`);
    }
    const resolved = this.#resolved();
    const options = sentOptions(invocation, { ...others, [optionName]: undefined }, resolved);
    options.push({ name: optionName, type: option.type, value: typed, focused: true });
    const data = commandData(commands, name, options, resolved);
    const type = InteractionType.ApplicationCommandAutocomplete;
    const { choices = [] } = await this.#act({ type, data, focusedType: option.type });
    return choices;
  }

  /** A string names the button by its whole label or its custom id; a RegExp is tried on labels. */
  async click(reply: Reply, target: Button | string | RegExp): Promise<Reply> {
    const button = isPattern(target) ? findButton(reply, target) : target;
    if (button.disabled) throw new Error(`The button "${button.label}" is disabled.`);
    if (button.url) throw new Error(`The button "${button.label}" is a link, which sends nothing to the bot.`);
    const data = { component_type: ComponentType.Button, custom_id: button.customId };
    return this.#reply({ type: InteractionType.MessageComponent, data, source: Reply.sourceOf(reply) });
  }

  /** `target` names the menu by its placeholder or custom id. Without it, the menu that holds the values is used. */
  async select(
    reply: Reply,
    picked: Selected | readonly Selected[],
    target?: Menu | string | RegExp,
    { unchecked }: Sending = {},
  ): Promise<Reply> {
    const values = [picked].flat().map(idOf);
    const menu = target === undefined || isPattern(target) ? findMenu(reply, values, target) : target;
    if (menu.disabled) throw new Error(`The menu "${menu.placeholder}" is disabled.`);
    if (values.length < menu.minValues || values.length > menu.maxValues) {
      throw new Error(`The menu "${menu.placeholder}" takes ${menu.minValues} to ${menu.maxValues} values.`);
    }
    const source = Reply.sourceOf(reply);
    if (source && !unchecked) this.#pick(source.posted, menu, values);
    const resolved = this.#resolved();
    if (menu.kind === "user") for (const id of values) resolved.user(id);
    const component_type = menu.kind === "user" ? ComponentType.UserSelect : ComponentType.StringSelect;
    const data = { component_type, custom_id: menu.customId, values, resolved: resolved.payload };
    return this.#reply({ type: InteractionType.MessageComponent, data, source });
  }

  async submit(reply: Reply, values: ModalValues = {}): Promise<Reply> {
    if (!reply.modal) throw new Error(`The reply is not a modal. It says: ${reply.text}`);
    const data = modalData(reply.modal, values);
    return this.#reply({ type: InteractionType.ModalSubmit, data, source: Reply.sourceOf(reply) });
  }

  #checkOffered({ name, contexts }: APIApplicationCommand): void {
    if (contexts?.includes(this.guildId ? InteractionContextType.Guild : InteractionContextType.BotDM) === false) {
      throw new Error(`/${name} is not offered in ${this.guildId ? "servers" : "DMs"}.`);
    }
  }

  #pick(posted: Posted, menu: Menu, values: string[]): void {
    const picks = this.#picks.get(posted) ?? new MenuPicks();
    this.#picks.set(posted, picks);
    picks.draw(posted.raw);
    const defaults = menu.options.filter((option) => option.default).map(({ value }) => value);
    if (samePick(picks.get(menu.customId) ?? defaults, values)) {
      throw new Error(`The menu "${menu.placeholder}" already shows ${values.join(", ")}, so Discord sends nothing.`);
    }
    picks.set(menu.customId, values);
  }

  #resolved(): Resolved {
    return new Resolved(this.#stage.directory, this.#stage.files, this.#channel.guild);
  }

  async #reply(input: Input): Promise<Reply> {
    const answer = await this.#act(input);
    if (answer.posted) this.#picks.get(answer.posted)?.draw(answer.posted.raw);
    return new Reply(answer, this.#stage.files, input.source);
  }

  #act(input: Input): Promise<Answer> {
    const permissions = this.admin ? ADMIN_PERMISSIONS : MEMBER_PERMISSIONS;
    return this.#stage.interactions.start({
      person: this.#person,
      // A click happens where its message is, which for a DM is not the user's usual channel.
      channel: input.source?.posted.channel ?? this.#channel,
      locale: this.locale,
      permissions: this.#omit.includes("permissions") ? undefined : permissions,
      withoutChannel: this.#omit.includes("channel"),
      onFollowUp: (posted: Posted) => this.#stage.inbox.add("followUps", this.id, posted),
      ...input,
    });
  }
}

function isPattern(target: object | string): target is string | RegExp {
  return typeof target === "string" || target instanceof RegExp;
}

function matches(pattern: string | RegExp, label: string | undefined, customId: string | undefined): boolean {
  return typeof pattern === "string" ? pattern === label || pattern === customId : pattern.test(label ?? "");
}

function findButton(reply: Reply, pattern: string | RegExp): Button {
  const { buttons } = reply;
  const found = buttons.filter(({ label, customId }) => matches(pattern, label, customId));
  const button = found.find(({ disabled }) => !disabled) ?? found[0];
  if (button) return button;
  const labels = buttons.map(({ label, emoji }) => label || emoji).join(" | ");
  throw new Error(`No button matches ${pattern}. The reply has [${labels}] and says: ${reply.text}`);
}

function findMenu(reply: Reply, values: string[], pattern: string | RegExp | undefined): Menu {
  const { menus } = reply;
  const named = menus.filter((menu) => pattern === undefined || matches(pattern, menu.placeholder, menu.customId));
  const menu =
    named.find(({ options }) => values.every((value) => options.some((option) => option.value === value))) ??
    named.find(({ kind }) => kind === "user" && values.every((value) => /^\d{17,20}$/.test(value)));
  if (menu) return menu;
  const offered = menus.map(({ options }) => `[${options.map(({ value }) => value).join(" | ")}]`).join(" ");
  throw new Error(`No menu offers ${values.join(", ")}. The reply has ${offered || "none"} and says: ${reply.text}`);
}
