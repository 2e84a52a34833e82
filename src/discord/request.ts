// Reads a raw interaction into what the game needs of it, whichever kind it is.

import {
  type APIApplicationCommandInteractionDataOption,
  type APIInteraction,
  type APIInteractionDataResolved,
  type APIModalSubmission,
  ApplicationCommandOptionType,
  ComponentType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
} from "discord.js";
import { languageOf } from "../content/language.ts";
import { NO_SERVER } from "../services/kernel/save.ts";
import { decodeAction } from "../ui/action.ts";
import type { Raw } from "../ui/options.ts";
import type { Invocation, Request } from "../ui/request.ts";
import type { Categories } from "./categories.ts";

const MANAGES_SERVER = PermissionFlagsBits.ManageGuild | PermissionFlagsBits.Administrator;

interface CommandData {
  readonly name: string;
  readonly options?: [];
  /** The user whose context menu it was. */
  readonly target_id?: string;
  readonly resolved?: APIInteractionDataResolved;
}

function typed(name: string, options: readonly APIApplicationCommandInteractionDataOption[] = []): Invocation {
  const [first] = options;
  if (first?.type === ApplicationCommandOptionType.Subcommand) return typed(`${name} ${first.name}`, first.options);
  const args: Record<string, Raw> = {};
  let focused: string | undefined;
  for (const option of options) {
    if ("value" in option) args[option.name] = option.value;
    if ("focused" in option && option.focused) focused = option.name;
  }
  return { command: name, args, focused };
}

function submitted({ custom_id, components }: APIModalSubmission): Invocation {
  const tap = decodeAction(custom_id);
  for (const row of components) {
    for (const input of "component" in row ? [row.component] : "components" in row ? row.components : []) {
      if (input.type === ComponentType.TextInput) tap.args[input.custom_id] = input.value;
    }
  }
  return tap;
}

function invocationOf(interaction: APIInteraction): Invocation | undefined {
  switch (interaction.type) {
    case InteractionType.ApplicationCommand:
    case InteractionType.ApplicationCommandAutocomplete: {
      const data = interaction.data as CommandData;
      if (data.target_id) return { command: data.name, args: { jogador: data.target_id }, resolved: data.resolved };
      return { ...typed(data.name, data.options), resolved: data.resolved };
    }
    case InteractionType.MessageComponent: {
      const { data } = interaction;
      if (data.component_type === ComponentType.StringSelect) return decodeAction(data.values[0] ?? "");
      const tap = decodeAction(data.custom_id);
      if (data.component_type !== ComponentType.UserSelect) return tap;
      return { ...tap, args: { ...tap.args, jogador: data.values[0] }, resolved: data.resolved };
    }
    case InteractionType.ModalSubmit:
      return submitted(interaction.data);
    default:
      return undefined;
  }
}

function channelIdsOf({ guild_id, channel_id, channel }: APIInteraction, categories: Categories | undefined): string[] {
  const id = channel?.id ?? channel_id ?? "";
  const parentId = channel && "parent_id" in channel ? channel.parent_id : undefined;
  const categoryId = guild_id && categories?.of(guild_id, parentId ?? id);
  return [id, parentId ?? "", categoryId ?? ""];
}

export function readRequest(interaction: APIInteraction, categories?: Categories): Request | undefined {
  const invocation = invocationOf(interaction);
  const { member, message } = interaction;
  const user = member?.user ?? interaction.user;
  if (!invocation || !user) return undefined;
  const isPick = interaction.type === InteractionType.MessageComponent && "values" in interaction.data;
  const clicked = message && ((message.flags ?? 0) & MessageFlags.Ephemeral ? "private" : "public");
  return {
    id: interaction.id,
    token: interaction.token,
    applicationId: interaction.application_id,
    invocation,
    player: { guildId: interaction.guild_id ?? NO_SERVER, userId: user.id },
    displayName: member?.nick ?? user.global_name ?? user.username,
    language: languageOf("locale" in interaction ? interaction.locale : ""),
    isAdmin: (BigInt(member?.permissions ?? 0) & MANAGES_SERVER) !== 0n,
    channelIds: channelIdsOf(interaction, categories),
    clicked,
    clickedReply: clicked === "public" && message?.webhook_id !== undefined,
    pickedIn: isPick ? message?.components : undefined,
  };
}
