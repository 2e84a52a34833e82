// Discord sends nothing when a menu's shown pick is picked again, and empties a menu only when its id changes.
import { randomInt } from "node:crypto";
import { type APIMessageTopLevelComponent, ComponentType } from "discord.js";
import { DRAWING } from "../ui/action.ts";

const DRAWING_COUNT = 36 ** 3;
const SUFFIX = `|${DRAWING}=`;

let drawings = randomInt(DRAWING_COUNT);

/** Gives a menu an id that it did not have the last time it was drawn. */
export function freshMenuId(customId: string): string {
  drawings = (drawings + 1) % DRAWING_COUNT;
  return `${customId.split(SUFFIX)[0]}${SUFFIX}${drawings.toString(36)}`;
}

/** A message's rows as they are, with their menus emptied. */
export function withEmptyMenus(rows: readonly APIMessageTopLevelComponent[]): APIMessageTopLevelComponent[] {
  return rows.map((row) => {
    if (row.type !== ComponentType.ActionRow) return row;
    const components = row.components.map((each) =>
      each.type === ComponentType.StringSelect || each.type === ComponentType.UserSelect
        ? { ...each, custom_id: freshMenuId(each.custom_id) }
        : each,
    );
    return { ...row, components };
  });
}
