// What friends and the side games send to the farm, each once a campaign.
import { z } from "zod";
import type { SideGame } from "../../content/vocabulary.ts";
import type { World } from "../../content/world.ts";
import { meets } from "../kernel/conditions.ts";
import { type Game, record } from "../kernel/game.ts";
import { definePart } from "../kernel/parts.ts";
import { giveWindfall } from "../kernel/rewards.ts";
import { doWhatIsReadable } from "../kernel/unreadable.ts";

type Present = World["presents"]["all"][number];

const received = definePart("presents", z.array(z.string()), []);

function presentsDue(game: Game): Present[] {
  const had = received.read(game.save);
  return game.world.presents.all.filter(({ id, when }) => !had.includes(id) && meets(game, when));
}

function deliver(game: Game, present: Present): void {
  received.write(game.save, [...received.read(game.save), present.id]);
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
