// Villagers' scenes, and the conditions that ask what was chosen in them.
import { builtInWorlds } from "../../built-in.ts";
import { phrase } from "../../phrase.ts";
import type { WorldData } from "../../schema/world.ts";
import { didYouMean, type Finding, type Path } from "../problem.ts";
import { conditionsIn } from "../references.ts";
import { valueAt } from "../select.ts";

const TALK: readonly unknown[] = ["lines", "routine", "scenes", "letters"];
/** As many as fit a phone's row of buttons. */
const MAX_ANSWERS = 3;

/**
 * Whether a path is inside a line, a stop, a scene or a letter that is just as a built-in world has it.
 * A pack may remove what these mention without rewriting them: they then never come up.
 */
export function isBuiltInTalk(data: WorldData, path: Path): boolean {
  if (path[0] !== "villagers" || !TALK.includes(path[2])) return false;
  const written = (world: WorldData): string => JSON.stringify(valueAt(world, path.slice(0, 4)));
  return builtInWorlds().all.some((world) => written(world.data) === written(data));
}

function* checkAnswers({ villagers }: WorldData): Generator<Finding> {
  for (const [villagerId, { scenes }] of Object.entries(villagers)) {
    const taken = new Set<string>();
    for (const [sceneId, { answers }] of Object.entries(scenes)) {
      const path = ["villagers", villagerId, "scenes", sceneId, "answers"];
      const ids = Object.keys(answers);
      if (ids.length < 2 || ids.length > MAX_ANSWERS) {
        yield { path, message: phrase("packs.world.answerCount", { most: MAX_ANSWERS }) };
      }
      for (const id of ids) {
        if (taken.has(id)) yield { path: [...path, id], message: phrase("packs.world.answerTwice", { id }) };
        taken.add(id);
      }
    }
  }
}

function* checkChoices(data: WorldData): Generator<Finding> {
  const answersOf = new Map(
    Object.entries(data.villagers).map(([id, { scenes }]) => [
      id,
      Object.values(scenes).flatMap(({ answers }) => Object.keys(answers)),
    ]),
  );
  for (const [condition, { chose = {} }] of conditionsIn(data)) {
    for (const [villager, id] of Object.entries(chose)) {
      const path = [...condition, "chose", villager];
      const known = answersOf.get(villager);
      // A villager who does not exist is reported by the check of references.
      if (!known || known.includes(id) || isBuiltInTalk(data, path)) continue;
      yield { path, message: phrase("packs.world.noSuchAnswer", { villager, id }), suggestion: didYouMean(id, known) };
    }
  }
}

export function* checkTalk(data: WorldData): Generator<Finding> {
  yield* checkAnswers(data);
  yield* checkChoices(data);
}
