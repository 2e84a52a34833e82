// One crawl, with every rule of the phone checked on what it reaches.
import type { Reply } from "../../../src/sandbox/sandbox.ts";
import { type Crawl, crawl } from "../crawl.ts";
import { allRows } from "./controls.ts";
import type { Phone } from "./phone.ts";
import { heightFaults, layoutFaults, stepFaults } from "./rules.ts";

export interface Sighting {
  /** The kind of attempt that first led here. */
  readonly kind: string;
  readonly command: string;
  readonly reply: Reply;
  readonly faults: Set<string>;
  /** Absent if there was no phone to draw it on. */
  height?: number;
}

/** The same for screens that differ only in which digits they show. */
function lookOf(reply: Reply): string {
  const rows = allRows(reply).map((row) => row.map(({ label }) => label));
  return JSON.stringify([reply.text, rows, reply.ephemeral, reply.files.length]).replace(/\d/g, "0");
}

/** The distinct screens that the crawl reaches, each with the rules that it breaks. */
export async function survey(plan: Crawl, phone?: Phone): Promise<Sighting[]> {
  const seen = new Map<string, Sighting>();
  await crawl({
    ...plan,
    onStep(step) {
      const { kind, command, reply } = step;
      const look = lookOf(reply);
      const sighting = seen.get(look) ?? { kind, command, reply, faults: new Set() };
      seen.set(look, sighting);
      for (const fault of [...layoutFaults(reply), ...stepFaults(step)]) sighting.faults.add(fault);
    },
  });
  const sightings = [...seen.values()];
  const heights = (await phone?.heights(sightings.map(({ reply }) => reply))) ?? [];
  for (const [index, sighting] of sightings.entries()) {
    sighting.height = heights[index];
    for (const fault of heightFaults(sighting.reply, sighting.height ?? 0)) sighting.faults.add(fault);
  }
  return sightings;
}

/** Those that break a rule first, and then the tallest. */
export function worstFirst(sightings: readonly Sighting[]): Sighting[] {
  return sightings.toSorted(
    (a, b) => Math.sign(b.faults.size) - Math.sign(a.faults.size) || (b.height ?? 0) - (a.height ?? 0),
  );
}

/** The tallest screen for each command and set of faults. */
export function worstOf(sightings: readonly Sighting[]): Sighting[] {
  const sorted = worstFirst(sightings);
  const keys = sorted.map(({ command, faults }) => [command, ...faults].join());
  return sorted.filter((_, index) => keys.indexOf(keys[index] ?? "") === index);
}

export function describe({ kind, reply, height, faults }: Sighting): string {
  const [title = ""] = (reply.message?.embeds.at(-1)?.title ?? reply.text).replace(/<a?:\w+:\d+> ?/g, "").split("\n");
  const head = [height && `${height} px`, kind, `"${title.slice(0, 40)}"`].filter(Boolean).join(" ");
  return faults.size > 0 ? `${head}: ${[...faults].join("; ")}` : head;
}
