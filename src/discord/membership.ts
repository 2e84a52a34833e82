import type { GatewayDispatchPayload } from "discord.js";
import type { Play } from "../play/play.ts";
import type { Shard } from "../store/clocks.ts";

/** Follows which servers the bot is in. */
export async function noteMembership(_play: Play, _event: GatewayDispatchPayload, _shard: Shard): Promise<void> {}
