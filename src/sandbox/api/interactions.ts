import { randomUUID } from "node:crypto";
import {
  type APIApplicationCommandOptionChoice,
  type APIMessage,
  type APIModalInteractionResponseCallbackData,
  InteractionResponseType as Callback,
  InteractionContextType,
  InteractionType,
  MessageFlags,
  MessageType,
} from "discord-api-types/v10";
import { LRUCache } from "lru-cache";
import { ApiError } from "../limits/api-error.ts";
import { measureChoices } from "../limits/commands.ts";
import { checkModal } from "../limits/components.ts";
import { checkFlags } from "../limits/message.ts";
import { MAX_FILE_BYTES } from "../limits/uploads.ts";
import {
  APPLICATION_ID,
  type Channel,
  channelPayload,
  memberPayload,
  type Person,
  userPayload,
} from "../state/directory.ts";
import type { Cause, Draft, Messages, Posted } from "../state/messages.ts";
import { shifted, snowflake } from "../state/snowflake.ts";
import type { Gateway } from "./gateway.ts";

/** View channels, send messages, embed links, attach files, read history, use commands. */
export const MEMBER_PERMISSIONS = "2147601408";
/** Discord sends an administrator every bit. */
export const ADMIN_PERMISSIONS = ((1n << 51n) - 1n).toString();

const KEPT_TOKENS = 20_000;
const TOKEN_LIFETIME_MS = 15 * 60_000;
/** How long a user keeps waiting after a defer, unless the first response is given longer. */
const DEFERRED_WAIT_MS = 60_000;

/** Something a user did. */
export interface Action {
  readonly type: number;
  readonly data: object;
  readonly person: Person;
  readonly channel: Channel;
  readonly locale: string;
  readonly permissions: string | undefined;
  /** Leaves out the optional `channel`, so that only `channel_id` tells where it happened. */
  readonly withoutChannel?: boolean;
  /** The command as typed, with its subcommand. */
  readonly commandName?: string;
  /** The type of the option being completed. */
  readonly focusedType?: number;
  /** The message that was clicked, and how the user saw it. */
  readonly source?: { readonly posted: Posted; readonly seen: APIMessage };
  readonly onFollowUp?: (posted: Posted) => void;
}

export interface Answer {
  readonly posted?: Posted;
  readonly modal?: APIModalInteractionResponseCallbackData;
  readonly choices?: APIApplicationCommandOptionChoice[];
}

interface Interaction {
  readonly id: string;
  readonly action: Action;
  readonly cause: Cause;
  readonly createdAt: number;
  readonly followUps: Posted[];
  acknowledged: boolean;
  original?: Posted;
  /** Set while the user is still waiting. */
  waiter?: { timer: NodeJS.Timeout; resolve(answer: Answer): void; reject(error: Error): void };
}

/** Sends interactions to the bot, and takes its callbacks, edits and follow-ups while their tokens last. */
export class Interactions {
  deliverNextTwice = false;
  /** How long an interaction takes to reach the bot. Its time to be answered runs meanwhile. */
  latencyMs = 0;
  /** How far Discord's clock, which an interaction's id shows, is ahead of this machine's. */
  clockSkewMs = 0;
  readonly #gateway: Gateway;
  readonly #messages: Messages;
  readonly #responseWindowMs: number;
  readonly #byToken = new LRUCache<string, Interaction>({ max: KEPT_TOKENS });
  #expiredUpTo = 0;

  constructor(gateway: Gateway, messages: Messages, responseWindowMs: number) {
    this.#gateway = gateway;
    this.#messages = messages;
    this.#responseWindowMs = responseWindowMs;
  }

  /** Resolves with the bot's final answer, waiting through a defer. */
  start(action: Action): Promise<Answer> {
    const { guild } = action.channel;
    if (guild?.bot === "removed" || guild?.bot === "unavailable") {
      return Promise.reject(new Error(`The bot is ${guild.bot} in this server.`));
    }
    const id = this.clockSkewMs ? shifted(snowflake(), this.clockSkewMs) : snowflake();
    const token = `interaction-${randomUUID()}`;
    const cause = causeOf(id, action);
    const payload = interactionPayload(id, token, action, cause);
    const deliver = (): boolean => this.#gateway.dispatch(guild?.id ?? null, "INTERACTION_CREATE", payload);
    if (this.latencyMs) setTimeout(deliver, this.latencyMs).unref();
    else if (!deliver()) return Promise.reject(new Error("The bot is not connected."));
    if (this.deliverNextTwice) deliver();
    this.deliverNextTwice = false;

    const createdAt = performance.now();
    const interaction: Interaction = { id, action, cause, createdAt, followUps: [], acknowledged: false };
    this.#byToken.set(token, interaction);
    return new Promise((resolve, reject) => {
      interaction.waiter = { resolve, reject, timer: giveUpAfter(this.#responseWindowMs, interaction) };
    });
  }

  /** Returns what `with_response=true` asks for. */
  callback(id: string, token: string, { body, uploads }: Draft): object {
    const interaction = this.#byToken.peek(token);
    if (interaction?.acknowledged) throw new ApiError(400, 40060, "Interaction has already been acknowledged.");
    if (interaction?.id !== id || this.#expired(interaction, this.#responseWindowMs)) {
      throw new ApiError(404, 10062, "Unknown interaction");
    }
    return reportingRefusals(interaction, () => {
      const type = body.at("type").oneOf(allowedCallbacks(interaction.action));
      const answer = this.#apply(interaction, type, { body: body.at("data"), uploads });
      interaction.acknowledged = true;
      if (answer) settle(interaction, answer);
      else if (interaction.waiter) {
        clearTimeout(interaction.waiter.timer);
        interaction.waiter.timer = giveUpAfter(Math.max(DEFERRED_WAIT_MS, this.#responseWindowMs), interaction);
      }
      return {
        interaction: { id, type: interaction.action.type, response_message_id: interaction.original?.raw.id },
        resource: { type, message: answer?.posted?.raw },
      };
    });
  }

  followUp(token: string, draft: Draft): Posted {
    const interaction = this.#acknowledged(token);
    const { original, action } = interaction;
    // Discord turns the first follow-up to "thinking…" into an edit of it.
    if (original && !original.deleted && (original.raw.flags ?? 0) & MessageFlags.Loading)
      return this.edit(token, "@original", draft);
    const posted = reportingRefusals(interaction, () =>
      this.#messages.create(action.channel, draft, interaction.cause),
    );
    interaction.followUps.push(posted);
    action.onFollowUp?.(posted);
    settle(interaction, { posted });
    return posted;
  }

  edit(token: string, messageId: string, draft: Draft): Posted {
    const interaction = this.#acknowledged(token);
    const posted = reportingRefusals(interaction, () => this.#messages.edit(this.message(token, messageId), draft));
    settle(interaction, { posted });
    return posted;
  }

  message(token: string, messageId: string): Posted {
    const { original, followUps } = this.#acknowledged(token);
    return this.#messages.existing(
      messageId === "@original" ? original : [original, ...followUps].find((posted) => posted?.raw.id === messageId),
    );
  }

  /** Ends every token made so far, and the wait of whoever has no answer yet. */
  expireAll(reason: string): void {
    this.#expiredUpTo = performance.now();
    for (const interaction of this.#byToken.values()) settle(interaction, new Error(reason));
  }

  /** Nothing is returned for a defer. */
  #apply(interaction: Interaction, type: Callback, draft: Draft): Answer | undefined {
    const { action, cause } = interaction;
    switch (type) {
      case Callback.ChannelMessageWithSource:
        interaction.original = this.#messages.create(action.channel, draft, cause);
        return { posted: interaction.original };
      case Callback.UpdateMessage:
        interaction.original = this.#messages.edit(this.#messages.existing(action.source?.posted), draft);
        return { posted: interaction.original };
      case Callback.DeferredChannelMessageWithSource:
        interaction.original = this.#messages.createLoading(action.channel, checkFlags(draft.body), cause);
        return undefined;
      case Callback.DeferredMessageUpdate:
        interaction.original = action.source?.posted;
        return undefined;
      case Callback.Modal:
        interaction.original = action.source?.posted;
        return { modal: checkModal(draft.body, this.#messages.emojis) };
      default:
        measureChoices(draft.body.at("choices"), action.focusedType ?? 0);
        return { choices: draft.body.at("choices").value as APIApplicationCommandOptionChoice[] };
    }
  }

  #acknowledged(token: string): Interaction {
    const interaction = this.#byToken.get(token);
    if (!interaction?.acknowledged) throw new ApiError(404, 10015, "Unknown Webhook");
    if (this.#expired(interaction, TOKEN_LIFETIME_MS)) throw new ApiError(401, 50027, "Invalid Webhook Token");
    return interaction;
  }

  #expired({ createdAt }: Interaction, lifetimeMs: number): boolean {
    return createdAt <= this.#expiredUpTo || performance.now() - createdAt >= lifetimeMs;
  }
}

function allowedCallbacks({ type, source }: Action): Callback[] {
  if (type === InteractionType.ApplicationCommandAutocomplete) return [Callback.ApplicationCommandAutocompleteResult];
  const allowed = [Callback.ChannelMessageWithSource, Callback.DeferredChannelMessageWithSource];
  if (source) allowed.push(Callback.DeferredMessageUpdate, Callback.UpdateMessage);
  if (type !== InteractionType.ModalSubmit) allowed.push(Callback.Modal);
  return allowed;
}

/** Lets the waiting user know why the bot's answer was turned down. */
function reportingRefusals<T>(interaction: Interaction, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof ApiError) settle(interaction, error);
    throw error;
  }
}

function giveUpAfter(ms: number, interaction: Interaction): NodeJS.Timeout {
  return setTimeout(() => settle(interaction, new Error(`The application did not respond within ${ms} ms.`)), ms);
}

function settle(interaction: Interaction, outcome: Answer | Error): void {
  const { waiter } = interaction;
  if (!waiter) return;
  interaction.waiter = undefined;
  clearTimeout(waiter.timer);
  if (outcome instanceof Error) waiter.reject(outcome);
  else waiter.resolve(outcome);
}

function causeOf(id: string, { type, data, person, commandName }: Action): Cause {
  const user = userPayload(person);
  const commandType = "target_id" in data ? MessageType.ContextMenuCommand : MessageType.ChatInputCommand;
  const fields: Partial<APIMessage> = {
    type: commandName ? commandType : MessageType.Reply,
    application_id: APPLICATION_ID,
    webhook_id: APPLICATION_ID,
    interaction_metadata: { id, type, user, authorizing_integration_owners: {} },
    interaction: commandName ? { id, type, user, name: commandName } : undefined,
  };
  return { user, fields };
}

function interactionPayload(id: string, token: string, action: Action, { user }: Cause): object {
  const { guild } = action.channel;
  return {
    id,
    token,
    version: 1,
    application_id: APPLICATION_ID,
    type: action.type,
    data: action.data,
    message: action.source?.seen,
    locale: action.locale,
    channel_id: action.channel.id,
    channel: action.withoutChannel ? undefined : channelPayload(action.channel),
    context: guild ? InteractionContextType.Guild : InteractionContextType.BotDM,
    guild_id: guild?.id,
    guild_locale: guild && "en-US",
    member: guild && { user, ...memberPayload(action.permissions) },
    user: guild ? undefined : user,
    app_permissions: MEMBER_PERMISSIONS,
    attachment_size_limit: MAX_FILE_BYTES,
    authorizing_integration_owners: { 0: guild?.id ?? "0" },
    entitlements: [],
  };
}
