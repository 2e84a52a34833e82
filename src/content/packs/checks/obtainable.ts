// Content that no player could ever get to.
import { groupBy } from "../../group-by.ts";
import { phrase } from "../../phrase.ts";
import type { WorldData } from "../../schema/world.ts";
import type { Excuse, Finding } from "../problem.ts";
import { SECTIONS } from "../sections.ts";
import { type Obtainable, type Source, sourcesOf } from "./sources.ts";

/** Everything within reach. Each source waits on its needs, so each need is looked at once. */
function reach(sources: readonly Source[]): Set<Obtainable> {
  const waits = sources.flatMap(({ needs, gives }) => {
    const waiter = { unmet: needs.length, gives };
    return needs.map((need) => ({ need, waiter }));
  });
  const waitingFor = groupBy(waits, ({ need }) => need);
  const reached = new Set(sources.filter(({ needs }) => needs.length === 0).flatMap(({ gives }) => gives));
  for (const goal of reached) {
    for (const { waiter } of waitingFor.get(goal) ?? []) {
      waiter.unmet -= 1;
      if (waiter.unmet === 0) for (const next of waiter.gives) reached.add(next);
    }
  }
  return reached;
}

/** The upgrades that, through the chain of those that they wait for, wait for themselves. */
function circularUpgrades({ upgrades }: WorldData): Set<string> {
  const circular = new Set<string>();
  const firstSeenFrom = new Map<string, string>();
  const before = (id: string): string | undefined => upgrades[id]?.when?.upgrade;
  for (const start of Object.keys(upgrades)) {
    let id: string | undefined = start;
    while (id && !firstSeenFrom.has(id)) {
      firstSeenFrom.set(id, start);
      id = before(id);
    }
    const metItself = id !== undefined && firstSeenFrom.get(id) === start;
    while (metItself && id && !circular.has(id)) {
      circular.add(id);
      id = before(id);
    }
  }
  return circular;
}

export function* checkObtainable(data: WorldData, isExcused: Excuse): Generator<Finding> {
  const sources = sourcesOf(data);
  const reached = reach(sources);
  const sourceOf = new Map(sources.flatMap((source) => source.gives.map((goal) => [goal, source] as const)));
  const circular = circularUpgrades(data);
  const explained = new Set<Source>();

  function* check(goal: Obtainable): Generator<Finding> {
    const path = goal.split(".");
    if (reached.has(goal) || isExcused(path)) return;
    const source = sourceOf.get(goal);
    const need = source?.needs.find((candidate) => !reached.has(candidate));
    if (!source || !need) {
      const suggestion = phrase(path[0] === "monsters" ? "packs.fix.giveLair" : "packs.fix.giveSource");
      yield { path, message: phrase("packs.world.noSource", { id: String(path[1]) }), suggestion };
    } else if (!explained.has(source)) {
      explained.add(source);
      const [section, id = ""] = need.split(".");
      if (section === "room") yield { path, message: phrase("packs.world.noRoom", { home: id }) };
      else yield { path, message: phrase("packs.world.blocked", { need: id }), related: [need.split(".")] };
    }
  }

  for (const id of circular)
    yield { path: ["upgrades", id, "when", "upgrade"], message: phrase("packs.world.circularUpgrade", { id }) };
  for (const id of Object.keys(data.upgrades)) if (!circular.has(id)) yield* check(`upgrades.${id}`);
  for (const section of SECTIONS.filter((name) => name !== "upgrades" && name !== "items")) {
    for (const id of Object.keys(data[section])) yield* check(`${section}.${id}`);
  }
  for (const [id, { kind }] of Object.entries(data.items)) if (kind !== "trophy") yield* check(`items.${id}`);
}
