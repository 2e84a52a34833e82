// Turns content/sprites into a module, so that the bot's start does not wait for its YAML.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { parse } from "yaml";
import { packagePath } from "../src/package-root.ts";

const shapes = new Map<string, unknown>();
for (const file of readdirSync(packagePath("content", "sprites")).filter((name) => name.endsWith(".yaml"))) {
  for (const [name, shape] of Object.entries(parse(readFileSync(packagePath("content", "sprites", file), "utf8")))) {
    if (shapes.has(name)) throw new Error(`content/sprites/${file}: there is already a shape called "${name}"`);
    shapes.set(name, shape);
  }
}

writeFileSync(
  packagePath("src", "generated", "shapes.ts"),
  `import type { Shape } from "../content/shape.ts";

export const SHAPES: ReadonlyMap<string, Shape> = new Map<string, Shape>(${JSON.stringify([...shapes], null, 1)});
`,
);
