// The quests and bundles that a player has finished. Conditions ask for either by the one word `quest`.
import { z } from "zod";
import type { Param } from "../../content/phrase.ts";
import { unlockedBy } from "../../content/unlocks.ts";
import type { Bundle, Quest } from "../../content/world.ts";
import { type Game, record } from "./game.ts";
import { definePart } from "./parts.ts";
import { payReward } from "./rewards.ts";

const journal = definePart("journal", z.object({ finished: z.array(z.string()) }), { finished: [] });

export function hasFinishedQuest({ save }: Game, questId: string): boolean {
  return journal.read(save).finished.includes(questId);
}

export function reopen({ save }: Game, ids: readonly string[]): void {
  journal.write(save, { finished: journal.read(save).finished.filter((id) => !ids.includes(id)) });
}

export function questName({ world }: Game, questId: string): Param {
  return world.quests.get(questId) ?? world.bundles.require(questId);
}

export function finish(game: Game, { id, reward }: Quest | Bundle): void {
  journal.write(game.save, { finished: [...journal.read(game.save).finished, id] });
  payReward(game, reward);
  const unlocked = unlockedBy(game.world, id);
  if (unlocked.length > 0) record(game, "restored", { unlocked });
}
