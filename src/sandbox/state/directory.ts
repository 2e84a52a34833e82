import type { APIUser } from "discord-api-types/v10";
import { LRUCache } from "lru-cache";
import { atMost } from "../../at-most.ts";
import { snowflake } from "./snowflake.ts";

// Fixed, so that whatever a bot stored is still its own after a restart.
export const APPLICATION_ID = "1100000000000000001";
export const HOME_GUILD_ID = "1200000000000000000";

const MAX_USERS = 200_000;

export interface Guild {
  readonly id: string;
  readonly name: string;
  readonly channelId: string;
  readonly channels: Map<string, Channel>;
  /** With `commandsOnly` the application is installed without its bot user, as "Add App" on its profile does. */
  bot: "member" | "removed" | "unavailable" | "commandsOnly";
}

export interface Person {
  readonly id: string;
  name: string;
  dmsOpen: boolean;
  dmChannelId?: string;
}

const CHANNEL_TYPES = { text: 0, dm: 1, category: 4, thread: 11 } as const;

export type GuildChannelKind = "text" | "category" | "thread";

/** What a bot needs to post an embed with a picture. */
export type Permission = "ViewChannel" | "SendMessages" | "EmbedLinks" | "AttachFiles";

export type Channel = {
  readonly id: string;
  readonly parentId?: string;
  /** To the bot. Its replies to interactions need none. */
  denied?: readonly Permission[];
  deleted?: boolean;
} & (
  | { readonly kind: GuildChannelKind; readonly guild: Guild; readonly recipient?: undefined }
  | { readonly kind: "dm"; readonly guild?: undefined; readonly recipient: Person }
);

/** Who and what exists: users, guilds and channels, each made the first time it is named. */
export class Directory {
  readonly bot: APIUser;
  readonly guilds = new Map<string, Guild>();
  readonly #people = new LRUCache<string, Person>(atMost(MAX_USERS));
  readonly #channels = new LRUCache<string, Channel>(atMost(MAX_USERS));

  constructor(botName: string) {
    this.bot = { ...userPayload({ id: APPLICATION_ID, name: botName }), bot: true };
  }

  person(id: string): Person {
    let person = this.#people.get(id);
    if (!person) {
      person = { id, name: `user${id.slice(-4)}`, dmsOpen: true };
      this.#people.set(id, person);
    }
    return person;
  }

  addGuild(id: string, name: string, bot: Guild["bot"]): Guild {
    const guild: Guild = { id, name, channelId: (BigInt(id) + 1n).toString(), channels: new Map(), bot };
    this.guilds.set(id, guild);
    this.guildChannel(guild, guild.channelId);
    return guild;
  }

  /** A thread's parent is a text channel, whose own parent, if any, is a category. */
  guildChannel(guild: Guild, id: string, kind: GuildChannelKind = "text", parentId?: string): Channel {
    const channel = guild.channels.get(id) ?? { id, kind, guild, parentId };
    guild.channels.set(id, channel);
    return this.#remember(channel);
  }

  dmChannel(recipient: Person): Channel {
    recipient.dmChannelId ??= snowflake();
    return this.#remember({ id: recipient.dmChannelId, kind: "dm", recipient });
  }

  channel(id: string): Channel | undefined {
    const channel = this.#channels.get(id);
    return channel?.deleted ? undefined : channel;
  }

  #remember(channel: Channel): Channel {
    this.#channels.set(channel.id, channel);
    return channel;
  }
}

export function userPayload({ id, name }: Pick<Person, "id" | "name">): APIUser {
  return { id, username: name, global_name: name, discriminator: "0", avatar: null };
}

export function memberPayload(permissions: string | undefined): object {
  return { roles: [], joined_at: "2024-01-01T00:00:00.000Z", deaf: false, mute: false, flags: 0, permissions };
}

export function channelPayload({ id, kind, parentId, guild, recipient }: Channel): object {
  const type = CHANNEL_TYPES[kind];
  if (!guild) return { id, type, recipients: [userPayload(recipient)] };
  const name = id === guild.channelId ? "general" : kind;
  const common = { id, type, name, guild_id: guild.id, parent_id: parentId ?? null };
  return kind === "thread"
    ? { ...common, thread_metadata: { archived: false, locked: false, auto_archive_duration: 1440 } }
    : { ...common, position: 0, permission_overwrites: [] };
}

export function guildPayload(guild: Guild): object {
  const channels = [...guild.channels.values()];
  return {
    id: guild.id,
    name: guild.name,
    unavailable: false,
    joined_at: "2024-01-01T00:00:00.000Z",
    preferred_locale: "en-US",
    channels: channels.filter(({ kind }) => kind !== "thread").map(channelPayload),
    threads: channels.filter(({ kind }) => kind === "thread").map(channelPayload),
    roles: [],
    members: [],
    emojis: [],
    features: [],
  };
}
