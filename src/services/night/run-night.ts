import { unloadMachines } from "../bag/machines.ts";
import { feedAnimals } from "../farm/animals.ts";
import { harvestGreenhouse } from "../farm/greenhouse.ts";
import { bringTreats } from "../home/company.ts";
import { RUN_DAYS } from "../kernel/challenge.ts";
import { type Game, record } from "../kernel/game.ts";
import { doWhatIsReadable } from "../kernel/unreadable.ts";

/** A run's night has the farm's own work alone: no story, no presents, and nothing from the server. */
export function passRunNight(game: Game): void {
  doWhatIsReadable(game, [harvestGreenhouse, feedAnimals, bringTreats, unloadMachines]);
  if (game.save.day === RUN_DAYS) record(game, "runLastDay");
}
