import { phrase } from "../../content/phrase.ts";
import type { Item } from "../../content/world.ts";
import { formatMinute } from "../../services/kernel/clock.ts";
import { action } from "../action.ts";
import type { Button, Optional } from "../screen.ts";
import { button } from "./buttons.ts";

/** For whatever is out of hours: `hourToWaitFor` gives the hour. The result leads on to `item`, if there is one. */
export function waitButton(hour: number | undefined, item?: Item): Optional<Button> {
  if (hour === undefined) return undefined;
  const label = phrase("waiting.until", { time: formatMinute(hour * 60) });
  return button("⏳", label, action("esperar", { hora: hour, item }));
}
