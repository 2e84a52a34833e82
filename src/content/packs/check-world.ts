// The rules that a world must keep beyond the shape of each entry. A new one is a generator added here.
import type { WorldData } from "../schema/world.ts";
import { checkConditions } from "./checks/conditions.ts";
import { checkEssentials } from "./checks/essentials.ts";
import { checkKinds } from "./checks/kinds.ts";
import { checkMoneyLoops } from "./checks/money-loops.ts";
import { checkNames } from "./checks/names.ts";
import { checkObtainable } from "./checks/obtainable.ts";
import { checkReferences } from "./checks/references.ts";
import { checkTalk } from "./checks/talk.ts";
import { checkVillage } from "./checks/village.ts";
import { type Excuse, type Finding, upToLimit } from "./problem.ts";

const NO_EXCUSE: Excuse = () => false;

/** The checks that still hold when some entries were `dropped` for having the wrong shape. */
export function* checkEntries(
  data: WorldData,
  dropped: ReadonlySet<string>,
  isExcused: Excuse = NO_EXCUSE,
): Generator<Finding> {
  yield* checkReferences(data, dropped);
  yield* checkNames(data, isExcused);
  yield* checkKinds(data);
  yield* checkConditions(data);
  yield* checkVillage(data);
  yield* checkTalk(data);
  yield* checkMoneyLoops(data);
}

function* checkAll(data: WorldData, isExcused: Excuse): Generator<Finding> {
  yield* checkEssentials(data);
  yield* checkEntries(data, new Set(), isExcused);
  yield* checkObtainable(data, isExcused);
}

/** What keeps a world from being played; nothing for a sound one. */
export function checkWorld(data: WorldData, isExcused = NO_EXCUSE): Finding[] {
  return upToLimit(checkAll(data, isExcused));
}
