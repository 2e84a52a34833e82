import type { Changes } from "../content/packs/changes.ts";
import type { Census, Uses } from "../services/admin/census.ts";
import type { Scope } from "../services/admin/resets.ts";
import { countUses, takeCensus } from "../store/census.ts";
import type { Play } from "./play.ts";

/** A server's counts are taken one at a time, so that asking for many holds up nobody else. */
export function censusOf({ servers, database }: Play, guildId: string, scope: Scope = {}): Promise<Census> {
  return servers.inTurn(`census:${guildId}`, () => takeCensus(database, guildId, scope));
}

/** Whom a change to a world affects. What they use is counted only if something is removed. */
export interface Impact {
  readonly census: Census;
  readonly uses: Uses | undefined;
}

export async function impactOf(play: Play, guildId: string, world: string, { sections }: Changes): Promise<Impact> {
  const census = await censusOf(play, guildId, { world });
  const removesAny = sections.some(({ removed }) => removed.length > 0);
  return { census, uses: removesAny ? await countUses(play.database, guildId, world) : undefined };
}
