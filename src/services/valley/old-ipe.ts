import { TREE_STAGES, type TreeStage } from "../../content/story.ts";
import type { Quest } from "../../content/world.ts";
import type { Game } from "../kernel/game.ts";
import { hasFinishedQuest } from "../kernel/journal.ts";

/** The furthest stage that these chapters bring. Where no chapter makes the tree bloom, there is nothing to wait for. */
function stageAfter({ world }: Game, isTold: (quest: Quest, index: number) => boolean): TreeStage {
  const { all } = world.quests;
  if (!all.some(({ tree }) => tree === "blooming")) return "blooming";
  const told = all.filter((quest, index) => quest.tree && isTold(quest, index));
  return TREE_STAGES.findLast((stage) => told.some(({ tree }) => tree === stage)) ?? "grey";
}

export function treeStage(game: Game): TreeStage {
  return stageAfter(game, ({ id }) => hasFinishedQuest(game, id));
}

/** The tree as it stood when a chapter ended, for a player who looks back at it. */
export function treeStageAt(game: Game, chapter: Quest): TreeStage {
  const last = game.world.quests.all.indexOf(chapter);
  return stageAfter(game, ({ id }, index) => index <= last && hasFinishedQuest(game, id));
}
