import type {
  APIApplicationCommand,
  APIApplicationCommandOptionChoice,
  APIMessage,
  APIModalInteractionResponseCallbackData,
} from "discord-api-types/v10";
import { z } from "zod";

const id = z.string().regex(/^\d{1,20}$/);
const text = z.string().max(12_000);
const file = z.object({ name: z.string().min(1).max(255), base64: z.string() });
const options = z.record(z.string(), z.union([text, z.number(), z.boolean(), file]));

/** What the page posts to `/page/act`. */
export const actRequest = z.object({
  userId: id,
  place: z.enum(["server", "dm"]),
  locale: z.enum(["pt-BR", "en-US"]),
  deed: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("command"), name: text, options }),
    z.object({ kind: z.literal("userCommand"), name: text, targetId: id }),
    z.object({ kind: z.literal("autocomplete"), name: text, option: text, typed: text, options }),
    z.object({ kind: z.literal("click"), messageId: id, customId: text }),
    z.object({ kind: z.literal("select"), messageId: id, customId: text, values: z.array(text) }),
    z.object({ kind: z.literal("submit"), modalId: id, values: z.record(z.string(), z.union([text, z.array(text)])) }),
  ]),
});

export type ActRequest = z.infer<typeof actRequest>;
export type Deed = ActRequest["deed"];
export type Place = ActRequest["place"];
export type Locale = ActRequest["locale"];
export type PageOptions = z.infer<typeof options>;

export interface OpenModal {
  readonly id: string;
  readonly form: APIModalInteractionResponseCallbackData;
}

export interface Outcome {
  readonly error?: string;
  readonly message?: PageMessage;
  readonly modal?: OpenModal;
  readonly choices?: APIApplicationCommandOptionChoice[];
}

export interface PageMessage {
  readonly raw: APIMessage;
  /** Grows with each copy sent, so that the page can tell the newer of two. */
  readonly revision: number;
  readonly deleted: boolean;
  readonly place: Place;
  /** The only user who sees it: it is ephemeral, or in their DMs. */
  readonly onlyFor: string | undefined;
}

export interface PageUser {
  readonly id: string;
  readonly name: string;
  readonly admin: boolean;
}

export interface Setting {
  readonly bot: { readonly id: string; readonly name: string; readonly icon: string; readonly online: boolean };
  readonly channelId: string;
  readonly users: readonly [PageUser, ...PageUser[]];
  readonly commands: readonly APIApplicationCommand[];
  readonly suggestions: readonly string[];
}

/** What `/page/events` streams. `history` replaces all messages; `message` adds or changes one. */
export interface PageEvent {
  readonly setting?: Setting;
  readonly history?: readonly PageMessage[];
  readonly message?: PageMessage;
}
