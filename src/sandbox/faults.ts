import type { Delay } from "./api/delays.ts";
import type { Gateway, ShardSharing } from "./api/gateway.ts";
import type { Interactions } from "./api/interactions.ts";
import type { RateLimits } from "./api/rate-limits.ts";
import type { Failure, Rest } from "./api/rest.ts";
import { type Channel, type Directory, type Guild, HOME_GUILD_ID, type Permission } from "./state/directory.ts";
import type { Messages } from "./state/messages.ts";

export type Faults = ReturnType<typeof createFaults>;

/** Ways for a test to make Discord misbehave. */
export function createFaults(
  rest: Rest,
  limits: RateLimits,
  gateway: Gateway,
  interactions: Interactions,
  directory: Directory,
  messages: Messages,
) {
  function channel(id: string): Channel {
    const found = directory.channel(id);
    if (!found) throw new Error(`There is no channel ${id}.`);
    return found;
  }

  function setBot(state: Guild["bot"], guildId = HOME_GUILD_ID): void {
    const guild = directory.guilds.get(guildId);
    if (!guild) throw new Error(`There is no guild ${guildId}.`);
    guild.bot = state;
    gateway.announce(guild);
  }

  return {
    failNext: (failure: Failure) => rest.failNext(failure),
    /** Forgets the failures that no request has met yet. */
    stopFailing: () => rest.stopFailing(),
    /** Makes every matching HTTP request slow or, without `ms`, hang. */
    delay: (delay: Delay = {}) => rest.delays.add(delay),
    /** Interactions reach the bot this late. */
    delayInteractions(ms: number): void {
      interactions.latencyMs = ms;
    },
    /** Ends both kinds of delay, and lets the held requests through. */
    stopDelaying(): void {
      interactions.latencyMs = 0;
      rest.delays.clear();
    },
    /** Every HTTP request gets 429, for an hour by default. The gateway stays up. */
    ban: (ms?: number) => limits.ban(ms),
    liftBan: () => limits.ban(0),
    /** Puts Discord's clock ahead of this machine's, or behind it, in interactions' ids and the `Date` header. */
    skewClock(ms: number): void {
      interactions.clockSkewMs = ms;
      rest.clockSkewMs = ms;
    },
    /**
     * Sets the `Date` header alone back, so that interactions look younger. A bot in a process of its own knows only
     * Discord's 3 s, and on a busy machine would drop what a longer response window allows.
     */
    lagDateHeader(ms: number): void {
      rest.clockSkewMs = -ms;
    },
    /** Cuts the connections (of one shard, if given). With `hold`, none is accepted until `restoreGateway`. */
    dropGateway(how: { resumable?: boolean; hold?: boolean; shard?: number } = {}): void {
      gateway.heldDown = how.hold ?? false;
      gateway.drop(how.resumable ?? true, how.shard);
    },
    /** The connections die with no goodbye, as when a router forgets them. New ones are accepted. */
    silenceGateway: () => gateway.silence(),
    restoreGateway(): void {
      gateway.heldDown = false;
    },
    /** Chooses who gets the events of a shard that several connections claim. Default: the newest. */
    shareShards(sharing: ShardSharing): void {
      gateway.sharing = sharing;
    },
    deliverNextTwice(): void {
      interactions.deliverNextTwice = true;
    },
    /** Ends the token of every interaction so far, answered or not. */
    expireTokens: () => interactions.expireAll("The interaction's token expired."),
    closeDms(user: { readonly id: string }): void {
      directory.person(user.id).dmsOpen = false;
    },
    openDms(user: { readonly id: string }): void {
      directory.person(user.id).dmsOpen = true;
    },
    /** Sets what the bot may not do in a channel. With none, it may do everything again. */
    deny(channelId: string, ...permissions: Permission[]): void {
      channel(channelId).denied = permissions;
    },
    deleteChannel(channelId: string): void {
      channel(channelId).deleted = true;
    },
    /** As a moderator would. */
    deleteMessage: (messageId: string) => messages.delete(messages.existing(messages.find(messageId))),
    /** Every message so far grows older: after 5 minutes its nonce is forgotten, and after an hour its edits are capped. */
    ageMessages(ms: number): void {
      messages.skippedMs += ms;
    },
    removeBot: (guildId?: string) => setBot("removed", guildId),
    /** Also ends an outage. */
    addBot: (guildId?: string) => setBot("member", guildId),
    makeUnavailable: (guildId?: string) => setBot("unavailable", guildId),
  };
}
