import type { APIUser } from "discord.js";
import { LRUCache } from "lru-cache";
import { snowflake } from "./snowflake.ts";

// Fixed, so that whatever a bot stored is still its own after a restart.
export const APPLICATION_ID = "1100000000000000001";
export const HOME_GUILD_ID = "1200000000000000000";

const MAX_USERS = 200_000;

export interface Guild {
  readonly id: string;
  readonly name: string;
  readonly channelId: string;
  bot: "present" | "removed" | "unavailable";
}

export interface Person {
  readonly id: string;
  name: string;
  dmsOpen: boolean;
  dmChannelId?: string;
}

export type Channel =
  | { readonly id: string; readonly guild: Guild; readonly recipient?: undefined }
  | { readonly id: string; readonly guild?: undefined; readonly recipient: Person };

/** Who and what exists: users, guilds and channels, each made the first time it is named. */
export class Directory {
  readonly bot: APIUser;
  readonly guilds = new Map<string, Guild>();
  readonly #people = new LRUCache<string, Person>({ maxSize: MAX_USERS, sizeCalculation: () => 1 });
  readonly #channels = new LRUCache<string, Channel>({ maxSize: MAX_USERS, sizeCalculation: () => 1 });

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

  addGuild(id: string, name: string): Guild {
    const guild: Guild = { id, name, channelId: (BigInt(id) + 1n).toString(), bot: "present" };
    this.guilds.set(id, guild);
    this.guildChannel(guild, guild.channelId);
    return guild;
  }

  guildChannel(guild: Guild, id: string): Channel {
    return this.#remember({ id, guild });
  }

  dmChannel(recipient: Person): Channel {
    recipient.dmChannelId ??= snowflake();
    return this.#remember({ id: recipient.dmChannelId, recipient });
  }

  channel(id: string): Channel | undefined {
    return this.#channels.get(id);
  }

  #remember(channel: Channel): Channel {
    this.#channels.set(channel.id, channel);
    return channel;
  }
}

export function userPayload({ id, name }: Pick<Person, "id" | "name">): APIUser {
  return { id, username: name, global_name: name, discriminator: "0", avatar: null };
}

export function memberPayload(permissions: string): object {
  return { roles: [], joined_at: "2024-01-01T00:00:00.000Z", deaf: false, mute: false, flags: 0, permissions };
}

export function channelPayload({ id, guild, recipient }: Channel): object {
  return guild
    ? { id, type: 0, guild_id: guild.id, name: "general", position: 0, permission_overwrites: [] }
    : { id, type: 1, recipients: [userPayload(recipient)] };
}

export function guildPayload(guild: Guild): object {
  return {
    id: guild.id,
    name: guild.name,
    unavailable: false,
    joined_at: "2024-01-01T00:00:00.000Z",
    preferred_locale: "en-US",
    channels: [channelPayload({ id: guild.channelId, guild })],
    roles: [],
    members: [],
    emojis: [],
    features: [],
  };
}
