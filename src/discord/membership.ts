import { GatewayDispatchEvents, type GatewayDispatchPayload } from "discord.js";
import { notePresence, noteRoll } from "../play/membership.ts";
import type { Play } from "../play/play.ts";
import type { Shard } from "../store/clocks.ts";

/** Follows which servers the bot is in. An outage is no removal: READY lists such a server, and its delete says so. */
export async function noteMembership(play: Play, event: GatewayDispatchPayload, shard: Shard): Promise<void> {
  switch (event.t) {
    case GatewayDispatchEvents.Ready:
      return noteRoll(play, shard, new Set(event.d.guilds.map(({ id }) => id)));
    case GatewayDispatchEvents.GuildCreate:
      return notePresence(play, event.d.id, true);
    case GatewayDispatchEvents.GuildDelete:
      return notePresence(play, event.d.id, event.d.unavailable === true);
  }
}
