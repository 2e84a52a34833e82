import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { streamSSE } from "hono/streaming";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Gateway } from "../api/gateway.ts";
import type { OptionValues } from "../driver/command-data.ts";
import { Reply } from "../driver/reply.ts";
import type { SandboxUser, Stage, UserOptions } from "../driver/user.ts";
import { MAX_FILE_BYTES } from "../limits/uploads.ts";
import { HOME_GUILD_ID } from "../state/directory.ts";
import type { Emojis } from "../state/emojis.ts";
import type { Messages, Posted } from "../state/messages.ts";
import { snowflake } from "../state/snowflake.ts";
import {
  actRequest,
  type Deed,
  type Outcome,
  type PageEvent,
  type PageMessage,
  type PageOptions,
  type Setting,
} from "./protocol.ts";

// Fixed ids, so that each finds their own data again after a restart.
const USERS: Setting["users"] = [
  { id: "1300000000000000001", name: "Ana", admin: true },
  { id: "1300000000000000002", name: "Bruno", admin: false },
  { id: "1300000000000000003", name: "Clara", admin: false },
];

export interface ChannelParts extends Stage {
  readonly messages: Messages;
  readonly emojis: Emojis;
  readonly gateway: Gateway;
  readonly botIcon: string;
  readonly suggestions: readonly string[];
  user(who: UserOptions): SandboxUser;
}

/** The page's back end: a stream of what the channel shows, and one route for whatever a user does. */
export function channelApi(parts: ChannelParts): Hono {
  const { directory, commands, messages, gateway, files } = parts;
  const openModals = new LRUCache<string, Reply>({ max: 100 });
  const listeners = new Set<(event: PageEvent) => void>();
  let revision = 0;

  // Named from the start, since any of them can be picked as a command's user before they have acted.
  for (const { id, name } of USERS) directory.person(id).name = name;

  function setting(): Setting {
    const { id, username } = directory.bot;
    return {
      bot: { id, name: username, icon: parts.botIcon, online: gateway.everyShardConnected },
      channelId: directory.guilds.get(HOME_GUILD_ID)?.channelId ?? "",
      users: USERS,
      commands: commands.all,
      suggestions: parts.suggestions,
    };
  }

  function view({ raw, deleted, viewerId, channel: { recipient } }: Posted): PageMessage {
    return {
      raw,
      revision: ++revision,
      deleted,
      place: recipient ? "dm" : "server",
      onlyFor: recipient?.id ?? viewerId,
    };
  }

  function broadcast(event: () => PageEvent): void {
    for (const listener of listeners) listener(event());
  }
  messages.on("change", (posted) => isOnPage(posted) && broadcast(() => ({ message: view(posted) })));
  commands.on("change", () => broadcast(() => ({ setting: setting() })));
  gateway.on("change", () => broadcast(() => ({ setting: setting() })));

  function shown(messageId: string): Reply {
    return new Reply({ posted: messages.existing(messages.find(messageId)) }, files);
  }

  function outcomeOf(reply: Reply): Outcome {
    if (!reply.modal) {
      const posted = Reply.sourceOf(reply)?.posted;
      return { message: posted && view(posted) };
    }
    const id = snowflake();
    openModals.set(id, reply);
    return { modal: { id, form: reply.modal } };
  }

  async function perform(user: SandboxUser, deed: Deed): Promise<Outcome> {
    switch (deed.kind) {
      case "command":
        return outcomeOf(await user.command(deed.name, decodeFiles(deed.options)));
      case "userCommand":
        return outcomeOf(await user.userCommand(deed.name, deed.targetId));
      case "autocomplete":
        return { choices: await user.autocomplete(deed.name, deed.option, deed.typed, decodeFiles(deed.options)) };
      case "click":
        return outcomeOf(await user.click(shown(deed.messageId), deed.customId));
      case "select":
        return outcomeOf(await user.select(shown(deed.messageId), deed.values, deed.customId));
      case "submit": {
        const modal = openModals.get(deed.modalId);
        return modal ? outcomeOf(await user.submit(modal, deed.values)) : { error: "The form has expired." };
      }
    }
  }

  async function act(c: Context): Promise<Response> {
    const request = actRequest.safeParse(await c.req.json().catch(() => undefined));
    if (!request.success) return c.json({ error: z.prettifyError(request.error) }, 400);
    const { userId, place, locale, deed } = request.data;
    const who = USERS.find(({ id }) => id === userId);
    if (!who) return c.json({ error: `There is no user ${userId}.` }, 400);
    const user = parts.user({ ...who, locale, guildId: place === "dm" ? null : HOME_GUILD_ID });
    return c.json(await perform(user, deed).catch((error: Error) => ({ error: error.message })));
  }

  function events(c: Context): Response {
    return streamSSE(c, async (stream) => {
      const listener = (event: PageEvent): Promise<void> =>
        stream.writeSSE({ data: JSON.stringify(event), retry: 1000 });
      listeners.add(listener);
      listener({ setting: setting(), history: messages.all().filter(isOnPage).map(view) });
      await new Promise<void>((resolve) => stream.onAbort(resolve));
      listeners.delete(listener);
    });
  }

  const limit = bodyLimit({ maxSize: 2 * MAX_FILE_BYTES, onError: (c) => c.json({ error: "Too large." }, 413) });
  return new Hono().get("/events", events).post("/act", limit, act);
}

function isOnPage({ channel: { guild } }: Posted): boolean {
  return !guild || guild.id === HOME_GUILD_ID;
}

function decodeFiles(options: PageOptions): OptionValues {
  return Object.fromEntries(
    Object.entries(options).map(([key, value]) => [
      key,
      typeof value === "object" ? { name: value.name, bytes: Buffer.from(value.base64, "base64") } : value,
    ]),
  );
}
