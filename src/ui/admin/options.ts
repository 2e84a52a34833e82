// The options that admins' commands share.
import type { Entry } from "../../content/lookup.ts";
import type { World } from "../../content/world.ts";
import { GOLD, goodsOf } from "../../services/admin/goods.ts";
import type { Game } from "../../services/kernel/game.ts";
import { installedWorlds } from "../../services/kernel/server.ts";
import { named, type Option, text } from "../options.ts";

/** A removed world is not suggested, but it can still be named while it has players. */
export const serverWorld = named<World>(
  ({ session }) => session.server.worlds,
  ({ session }) => installedWorlds(session.server).map((entry) => ({ entry })),
);

/** Left as typed, since only the player's own world can say what it means: see `goodNamed`. */
export const anyGood: Option<string> = {
  ...text,
  suggest: ({ session }) =>
    [GOLD, ...session.server.worlds.all.flatMap((world) => world.items.all)].map((entry) => ({ entry })),
};

export function goodNamed(game: Game, typed: string): Entry {
  return named(() => goodsOf(game)).parse(typed, { session: game, given: {}, resolved: undefined });
}
