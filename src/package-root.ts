import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

/** Where the package's own files are, whether this runs from `src` or built, somewhere under `dist`. */
let root = import.meta.dirname;
while (!existsSync(join(root, "package.json")) && root !== dirname(root)) root = dirname(root);

export function packagePath(...segments: string[]): string {
  return join(root, ...segments);
}
