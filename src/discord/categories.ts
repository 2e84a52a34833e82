import { GatewayDispatchEvents, type GatewayDispatchPayload } from "discord.js";

/** Which category each channel is in. An interaction in a thread names the thread's channel, but not that channel's category. */
export class Categories {
  readonly #byGuild = new Map<string, Map<string, string>>();

  of(guildId: string, channelId: string): string | undefined {
    return this.#byGuild.get(guildId)?.get(channelId);
  }

  note(event: GatewayDispatchPayload): void {
    switch (event.t) {
      case GatewayDispatchEvents.GuildCreate:
        this.#byGuild.delete(event.d.id);
        // A server that is in an outage comes with no channels.
        for (const channel of event.d.channels ?? []) this.#place(event.d.id, channel.id, channel.parent_id);
        break;
      case GatewayDispatchEvents.GuildDelete:
        this.#byGuild.delete(event.d.id);
        break;
      case GatewayDispatchEvents.ChannelCreate:
      case GatewayDispatchEvents.ChannelUpdate:
        this.#place(event.d.guild_id, event.d.id, event.d.parent_id);
        break;
      case GatewayDispatchEvents.ChannelDelete:
        this.#place(event.d.guild_id, event.d.id, undefined);
    }
  }

  #place(guildId: string, channelId: string, categoryId: string | null | undefined): void {
    const categories = this.#byGuild.get(guildId);
    if (categoryId) this.#byGuild.set(guildId, (categories ?? new Map()).set(channelId, categoryId));
    else categories?.delete(channelId);
  }
}
