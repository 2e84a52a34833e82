// The scenes that friendship opens, each ending in an answer that is remembered.
import type { Villager } from "../../content/world.ts";
import { choicesWith, rememberChoice } from "../kernel/choices.ts";
import { meets } from "../kernel/conditions.ts";
import { heartsWith } from "../kernel/friendship.ts";
import type { Game } from "../kernel/game.ts";
import { entryIn } from "../kernel/parts.ts";
import { refuse } from "../kernel/refusal.ts";
import { countToday, doneToday } from "../kernel/today.ts";
import { takeTurn } from "../kernel/turn.ts";
import { requireWith } from "./routines.ts";

export type HeartScene = Villager["scenes"][string] & { readonly id: string };
export type SceneAnswer = HeartScene["answers"][string];

/** The first that has not been played, by hearts, whether or not it is open. */
function nextScene(game: Game, villager: Villager): HeartScene | undefined {
  const played = choicesWith(game, villager.id);
  return Object.entries(villager.scenes)
    .filter(([id]) => !entryIn(played, id))
    .map(([id, scene]) => ({ ...scene, id }))
    .sort((a, b) => a.hearts - b.hearts)[0];
}

/** One a day, so that an old friend's scenes do not all come at once. */
export function waitingScene(game: Game, villager: Villager): HeartScene | undefined {
  const scene = nextScene(game, villager);
  if (!scene || scene.hearts > heartsWith(game, villager.id)) return undefined;
  return doneToday(game, "scenes", villager.id) === 0 && meets(game, scene.when) ? scene : undefined;
}

/** Nothing is settled until the answer, so a scene that is walked away from waits. */
export function openScene(game: Game, villager: Villager): HeartScene {
  const scene = waitingScene(game, villager) ?? refuse("noScene", { villager });
  requireWith(game, villager);
  return scene;
}

export function answerScene(
  game: Game,
  villager: Villager,
  position: number,
): { scene: HeartScene; answer: SceneAnswer } {
  const scene = openScene(game, villager);
  const [answerId, answer] = Object.entries(scene.answers)[position] ?? refuse("stale");
  takeTurn(game);
  rememberChoice(game, villager.id, scene.id, answerId);
  countToday(game, "scenes", villager.id);
  return { scene, answer };
}
