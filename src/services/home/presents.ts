// What friends and the side games send to the farm, each once a campaign.
import type { SideGame } from "../../content/vocabulary.ts";
import type { World } from "../../content/world.ts";
import { meets } from "../kernel/conditions.ts";
import { type Game, record } from "../kernel/game.ts";
import { defineIdSet } from "../kernel/id-set.ts";
import { giveWindfall } from "../kernel/rewards.ts";
import { doWhatIsReadable } from "../kernel/unreadable.ts";

type Present = World["presents"]["all"][number];

const received = defineIdSet("presents");

function presentsDue(game: Game): Present[] {
  return game.world.presents.all.filter(({ id, when }) => !received.has(game.save, id) && meets(game, when));
}

function deliver(game: Game, present: Present): void {
  received.add(game.save, present.id);
  record(game, "present", { present, note: present.description });
  giveWindfall(game, present.items);
}

/** One a morning, so that a campaign which is owed many reads each note. */
export function deliverPresent(game: Game): void {
  const [present] = presentsDue(game);
  if (present) deliver(game, present);
}

/** A side game's winner need not sleep first. */
export function deliverPrizesOf(game: Game, sideGame: SideGame): void {
  function deliverAll(): void {
    for (const present of presentsDue(game)) if (present.when.deeds?.[sideGame]) deliver(game, present);
  }
  doWhatIsReadable(game, [deliverAll]);
}
