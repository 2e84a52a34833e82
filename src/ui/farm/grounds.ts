import { phrase } from "../../content/phrase.ts";
import { benches } from "../../services/farm/greenhouse.ts";
import { plantedTrees } from "../../services/farm/orchard.ts";
import { hasArrived } from "../../services/kernel/arrivals.ts";
import type { Game } from "../../services/kernel/game.ts";
import { pedlarsRound } from "../../services/shop/pedlar.ts";
import type { Choice, Optional } from "../screen.ts";
import { PEDLAR } from "../shop/pedlar.ts";
import { GREENHOUSE } from "./greenhouse.ts";
import { ORCHARD } from "./orchard.ts";

/** What the farm has beyond its plots, each once it has come. */
export function groundsChoices(game: Game): Optional<Choice>[] {
  const all = benches(game);
  const free = all.filter(({ harvestDay }) => harvestDay === undefined).length;
  const round = pedlarsRound(game);
  return [
    hasArrived(game, "orchard") && { ...ORCHARD, note: phrase("orchard.note", { count: plantedTrees(game).length }) },
    all.length > 0 && { ...GREENHOUSE, note: phrase("greenhouse.summary", { free }) },
    round && { ...PEDLAR, note: phrase("pedlar.away", { days: round.daysAway }) },
  ];
}
