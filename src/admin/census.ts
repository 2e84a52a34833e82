import type { Changes } from "../content/packs/changes.ts";
import type { World } from "../content/world.ts";
import type { Play } from "../play/play.ts";
import type { Census, Uses } from "../services/admin/census.ts";
import type { Scope } from "../services/admin/resets.ts";
import { countUses, heldIds, takeCensus } from "../store/census.ts";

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

/** The ids that a world's campaigns hold. Saves are read only if it has retired entries that could be let go. */
export async function heldIn({ servers, database }: Play, guildId: string, world?: World): Promise<Set<string>> {
  if (!world || Object.values(world.retired).flatMap(Object.keys).length === 0) return new Set();
  return servers.inTurn(`census:${guildId}`, () => heldIds(database, guildId, world.id));
}
