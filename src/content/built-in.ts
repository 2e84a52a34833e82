import { readFileSync } from "node:fs";
import { packagePath } from "../package-root.ts";
import { Lookup } from "./lookup.ts";
import type { RawPack } from "./overlay.ts";
import type { WorldData } from "./schema/world.ts";
import { indexWorld, type World } from "./world.ts";

export const BUILT_IN_WORLDS = ["campo", "serra"] as const;

/** A file that `npm run generate` made from the YAML under `content`. */
export function compiledPath(file: string): string {
  return packagePath("src", "generated", "content", file);
}

export function compiledPack(name: string): RawPack {
  return JSON.parse(readFileSync(compiledPath(`${name}.json`), "utf8"));
}

/** A built-in world as written: its own folder over what both worlds share. */
export function builtInPack(id: (typeof BUILT_IN_WORLDS)[number]): RawPack {
  return compiledPack(`worlds/${id}`);
}

let worlds: Lookup<World> | undefined;

export function builtInWorlds(): Lookup<World> {
  worlds ??= new Lookup(BUILT_IN_WORLDS.map((id) => indexWorld(compiledPack(`worlds/${id}.parsed`) as WorldData)));
  return worlds;
}
