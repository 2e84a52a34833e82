import { type APIMessage, ComponentType } from "discord-api-types/payloads/v10";
import { rowsOf } from "./components.ts";

/**
 * What one person's client shows as picked in one message's menus. Discord sends only a change, so picking that again
 * does nothing. An edit of the message empties its string menus, but a user menu stays filled for as long as it is there.
 */
export class MenuPicks {
  readonly #picks = new Map<string, readonly string[]>();
  #drawn: APIMessage | undefined;

  /** Call it with each version of the message that the person sees. */
  draw(message: APIMessage): void {
    if (message === this.#drawn) return;
    this.#drawn = message;
    const userMenus = rowsOf(message)
      .flat()
      .flatMap((control) => (control.type === ComponentType.UserSelect ? control.custom_id : []));
    for (const customId of this.#picks.keys()) if (!userMenus.includes(customId)) this.#picks.delete(customId);
  }

  get(customId: string): readonly string[] | undefined {
    return this.#picks.get(customId);
  }

  set(customId: string, values: readonly string[]): void {
    this.#picks.set(customId, values);
  }
}

export function samePick(shown: readonly string[], picked: readonly string[]): boolean {
  return shown.length === picked.length && picked.every((value) => shown.includes(value));
}
