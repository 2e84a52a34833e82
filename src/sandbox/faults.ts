import type { Delay } from "./api/delays.ts";
import type { Gateway, ShardSharing } from "./api/gateway.ts";
import type { Interactions } from "./api/interactions.ts";
import type { RateLimits } from "./api/rate-limits.ts";
import type { Failure, Rest } from "./api/rest.ts";
import { type Channel, type Directory, type Guild, HOME_GUILD_ID, type Permission } from "./state/directory.ts";
import type { Messages } from "./state/messages.ts";

/** Ways for a test to make Discord misbehave. */
export interface Faults {
  failNext(failure: Failure): void;
  /** Forgets the failures that no request has met yet. */
  stopFailing(): void;
  /** Makes every matching HTTP request slow or, without `ms`, hang. */
  delay(delay?: Delay): void;
  /** Interactions reach the bot this late. */
  delayInteractions(ms: number): void;
  /** Ends both kinds of delay, and lets the held requests through. */
  stopDelaying(): void;
  /** Every HTTP request gets 429, for an hour by default. The gateway stays up. */
  ban(ms?: number): void;
  liftBan(): void;
  /** Puts Discord's clock ahead of this machine's, or behind it, in interactions' ids and the `Date` header. */
  skewClock(ms: number): void;
  /**
   * Sets the `Date` header alone back, so that interactions look younger. A bot in a process of its own knows only
   * Discord's 3 s, and on a busy machine would drop what a longer response window allows.
   */
  lagDateHeader(ms: number): void;
  /** Cuts the connections (of one shard, if given). With `hold`, none is accepted until `restoreGateway`. */
  dropGateway(how?: { resumable?: boolean; hold?: boolean; shard?: number }): void;
  /** The connections die with no goodbye, as when a router forgets them. New ones are accepted. */
  silenceGateway(): void;
  restoreGateway(): void;
  /** Chooses who gets the events of a shard that several connections claim. Default: the newest. */
  shareShards(sharing: ShardSharing): void;
  deliverNextTwice(): void;
  /** Ends the token of every interaction so far, answered or not. */
  expireTokens(): void;
  closeDms(user: { readonly id: string }): void;
  openDms(user: { readonly id: string }): void;
  /** Sets what the bot may not do in a channel. With none, it may do everything again. */
  deny(channelId: string, ...permissions: Permission[]): void;
  deleteChannel(channelId: string): void;
  /** As a moderator would. */
  deleteMessage(messageId: string): void;
  /** Every message so far grows older: after 5 minutes its nonce is forgotten, and after an hour its edits are capped. */
  ageMessages(ms: number): void;
  removeBot(guildId?: string): void;
  /** Also ends an outage. */
  addBot(guildId?: string): void;
  makeUnavailable(guildId?: string): void;
}

export function createFaults(
  rest: Rest,
  limits: RateLimits,
  gateway: Gateway,
  interactions: Interactions,
  directory: Directory,
  messages: Messages,
): Faults {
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
    failNext: (failure) => rest.failNext(failure),
    stopFailing: () => rest.stopFailing(),
    delay: (delay = {}) => rest.delays.add(delay),
    delayInteractions(ms) {
      interactions.latencyMs = ms;
    },
    stopDelaying() {
      interactions.latencyMs = 0;
      rest.delays.clear();
    },
    ban: (ms) => limits.ban(ms),
    liftBan: () => limits.ban(0),
    lagDateHeader(ms) {
      rest.clockSkewMs = -ms;
    },
    skewClock(ms) {
      interactions.clockSkewMs = ms;
      rest.clockSkewMs = ms;
    },
    dropGateway({ resumable = true, hold = false, shard } = {}) {
      gateway.heldDown = hold;
      gateway.drop(resumable, shard);
    },
    silenceGateway: () => gateway.silence(),
    restoreGateway() {
      gateway.heldDown = false;
    },
    shareShards(sharing) {
      gateway.sharing = sharing;
    },
    deliverNextTwice() {
      interactions.deliverNextTwice = true;
    },
    expireTokens: () => interactions.expireAll("The interaction's token expired."),
    closeDms({ id }) {
      directory.person(id).dmsOpen = false;
    },
    openDms({ id }) {
      directory.person(id).dmsOpen = true;
    },
    deny(channelId, ...permissions) {
      channel(channelId).denied = permissions;
    },
    deleteChannel(channelId) {
      channel(channelId).deleted = true;
    },
    deleteMessage: (messageId) => messages.delete(messages.existing(messages.find(messageId))),
    ageMessages(ms) {
      messages.skippedMs += ms;
    },
    removeBot: (guildId) => setBot("removed", guildId),
    addBot: (guildId) => setBot("present", guildId),
    makeUnavailable: (guildId) => setBot("unavailable", guildId),
  };
}
