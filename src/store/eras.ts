// How a reset of a whole server or world takes scores and listings out of sight without touching one. A save and those
// rows of it are filed under an era: the id of the newest such reset that stood when the save began, or 0. While a
// reset stands, it hides all earlier eras.
import type { Reset, Scope } from "../services/admin/resets.ts";

const EVERY_WORLD = "*";

export interface Filing {
  readonly world: string;
  readonly era: number;
}

/** A reset's `hides` column. One player's reset hides nothing: their few rows are refiled one by one. */
export function hiddenBy({ userId, world }: Scope): string | null {
  return userId === undefined ? (world ?? EVERY_WORLD) : null;
}

export function hides({ id, isHiding, scope }: Reset, { world, era }: Filing): boolean {
  return isHiding && era < id && (scope.world ?? world) === world;
}

/** SQL for the present era of the server and world in a table's row, leaving out the reset with the id `except`. */
export function eraSql(table: string, except = 0): string {
  return `(SELECT COALESCE(MAX("Reset"."id"), 0) FROM "Reset"
    WHERE "Reset"."guildId" = ${table}."guildId" AND "hides" IN (${table}."world", '${EVERY_WORLD}')
      AND "Reset"."id" <> ${except})`;
}
