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
import { type Finding, upToLimit } from "./problem.ts";

/** The checks that still hold when some entries were `dropped` for having the wrong shape. */
export function* checkEntries(data: WorldData, dropped: ReadonlySet<string>): Generator<Finding> {
  yield* checkReferences(data, dropped);
  yield* checkNames(data);
  yield* checkKinds(data);
  yield* checkConditions(data);
  yield* checkVillage(data);
  yield* checkTalk(data);
  yield* checkMoneyLoops(data);
}

function* checkAll(data: WorldData): Generator<Finding> {
  yield* checkEssentials(data);
  yield* checkEntries(data, new Set());
  yield* checkObtainable(data);
}

/** What keeps a world from being played; nothing for a sound one. */
export function checkWorld(data: WorldData): Finding[] {
  return upToLimit(checkAll(data));
}
