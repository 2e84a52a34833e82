// The built-in worlds share a market. A server's own world keeps its own: there the same id may be another thing,
// and its recipes and prices were checked for money loops only against each other.
import { BUILT_IN_WORLDS } from "../../content/built-in.ts";
import type { World } from "../../content/world.ts";
import { uploadedSource } from "../admin/worlds.ts";
import type { Game } from "../kernel/game.ts";
import { type Server, storedPack } from "../kernel/server.ts";
import { isOn } from "../kernel/switches.ts";

function isUnchanged(server: Server, id: string): boolean {
  if (!storedPack(server, "world", id)) return true;
  // A restored world keeps the items of the pack that it replaced, and the other world does not know them.
  const { items = {}, crops = {} } = server.worlds.require(id).retired;
  return uploadedSource(server, id) === undefined && Object.keys({ ...items, ...crops }).length === 0;
}

/** The other world whose players this game's may deal with, if there is one. */
export function partnerWorld({ server, save }: Game): World | undefined {
  const isShared =
    BUILT_IN_WORLDS.some((id) => id === save.world) &&
    isOn({ server }, "marketBetweenWorlds") &&
    BUILT_IN_WORLDS.every((id) => isUnchanged(server, id));
  const other = BUILT_IN_WORLDS.find((id) => id !== save.world);
  return isShared && other ? server.worlds.require(other) : undefined;
}

/** The ids of the worlds on this game's market. */
export function marketWorlds(game: Game): string[] {
  const partner = partnerWorld(game);
  return partner ? [game.save.world, partner.id] : [game.save.world];
}
