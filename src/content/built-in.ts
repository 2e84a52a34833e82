import { readFileSync } from "node:fs";
import { packagePath } from "../package-root.ts";
import { goodsFromAfar } from "./goods-from-afar.ts";
import { Lookup } from "./lookup.ts";
import { lazy } from "./memo.ts";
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

export const builtInWorlds = lazy((): Lookup<World> => {
  const [campo, serra] = BUILT_IN_WORLDS.map((id) => compiledPack(`worlds/${id}.parsed`)) as [WorldData, WorldData];
  return new Lookup([
    indexWorld(campo, {}, goodsFromAfar(campo, serra)),
    indexWorld(serra, {}, goodsFromAfar(serra, campo)),
  ]);
});
