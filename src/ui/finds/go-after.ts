import type { Item } from "../../content/world.ts";
import { hourToFind } from "../../services/finds/hours.ts";
import { isAbout, isRumoured, type Legend, legendOf } from "../../services/fishing/legends.ts";
import { hourToWaitFor } from "../../services/kernel/conditions.ts";
import type { Game } from "../../services/kernel/game.ts";
import { walking } from "../action.ts";
import { button } from "../common/buttons.ts";
import { waitButton } from "../common/wait-button.ts";
import type { Button, Optional } from "../screen.ts";
import { fetchButton } from "./finds.ts";

function chaseButton(game: Game, legend: Legend): Optional<Button> {
  const { beach, when } = legend;
  if (isAbout(game, legend)) return button("🎣", beach.name, walking("pescar", { onde: beach }), "primary");
  return isRumoured(game, legend) && waitButton(hourToWaitFor(game, when, beach), legend.fish);
}

/** Goes after a find or a legend: now, or by waiting for its hour. */
export function goAfterButton(game: Game, item: Item): Optional<Button> {
  const legend = legendOf(game, item);
  return legend ? chaseButton(game, legend) : fetchButton(game, item) || waitButton(hourToFind(game, item), item);
}
