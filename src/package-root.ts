import { join, sep } from "node:path";

const here = import.meta.dirname;

/** Where the package's own files are, whether this runs from `src` or compiled from `dist/src`. */
const root = here.endsWith(`${sep}dist${sep}src`) ? join(here, "..", "..") : join(here, "..");

export function packagePath(...segments: string[]): string {
  return join(root, ...segments);
}
