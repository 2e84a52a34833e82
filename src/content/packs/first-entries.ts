// The entries that the built-in worlds have had since format 1 began. Any pack's author could have known of these, and
// so answers for them. What was added later must not get a pack refused that an earlier release accepted.
import { compiledPack } from "../built-in.ts";
import { lazy } from "../memo.ts";
import type { Path } from "./problem.ts";

const paths = lazy(() => {
  const sections = Object.entries(compiledPack("first-entries") as Record<string, string>);
  return new Set(sections.flatMap(([section, ids]) => ids.split(" ").map((id) => `${section}.${id}`)));
});

/** Whether a path is that of one of them, such as `items.madeira`. */
export function isFirstEntry(path: Path): boolean {
  return paths().has(path.join("."));
}
