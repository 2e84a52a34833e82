import { findKeepsakeOvernight } from "../album/album.ts";
import { unloadMachines } from "../bag/machines.ts";
import { feedAnimals } from "../farm/animals.ts";
import { warnOfSeasonEnd } from "../farm/field.ts";
import { harvestGreenhouse } from "../farm/greenhouse.ts";
import { pickFruit } from "../farm/orchard.ts";
import { bringTreats } from "../home/company.ts";
import { announceStrays } from "../home/pets.ts";
import { deliverPresent } from "../home/presents.ts";
import { RUN_DAYS } from "../kernel/challenge.ts";
import { type Game, record } from "../kernel/game.ts";
import { doWhatIsReadable } from "../kernel/unreadable.ts";
import { announceDemand } from "../shop/demand.ts";
import { announcePedlar } from "../shop/pedlar.ts";
import { awardAchievements } from "../valley/achievements.ts";
import { thankForBaskets } from "../valley/basket-years.ts";
import { announceBoard } from "../valley/board.ts";
import { announceFestival } from "../valley/festivals.ts";
import { announceBirthdays } from "../valley/gifts.ts";
import { rollNightEvent } from "../valley/nights.ts";
import { advanceStory } from "../valley/quests.ts";
import { introduceOne } from "./introductions.ts";
import { announceNovelties } from "./novelties.ts";

/** What else happens while the player sleeps. Each step sees the new morning, with the harvest already in. */
export function happenOvernight(game: Game): void {
  doWhatIsReadable(game, [
    pickFruit,
    harvestGreenhouse,
    feedAnimals,
    bringTreats,
    unloadMachines,
    rollNightEvent,
    warnOfSeasonEnd,
    announceNovelties,
    announceBoard,
    announceDemand,
    advanceStory,
    announceFestival,
    announceBirthdays,
    announceStrays,
    deliverPresent,
    findKeepsakeOvernight,
    thankForBaskets,
    introduceOne,
    announcePedlar,
    awardAchievements,
  ]);
}

/** A run's night has the farm's own work alone: no story, no presents, and nothing from the server. */
export function happenOvernightInRun(game: Game): void {
  doWhatIsReadable(game, [harvestGreenhouse, feedAnimals, bringTreats, unloadMachines]);
  if (game.save.day === RUN_DAYS) record(game, "runLastDay");
}
