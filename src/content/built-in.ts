import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { packagePath } from "../package-root.ts";
import { Lookup } from "./lookup.ts";
import { overlay, type RawPack } from "./overlay.ts";
import { worldSchema } from "./schema/world.ts";
import { indexWorld, type World } from "./world.ts";

export const BUILT_IN_WORLDS = ["campo", "serra"] as const;

const folders = new Map<string, RawPack>();

/** The YAML files of a folder under `content`, as one pack. */
export function readContentFolder(folder: string): RawPack {
  let pack = folders.get(folder);
  if (!pack) {
    pack = readdirSync(packagePath("content", folder))
      .filter((file) => file.endsWith(".yaml"))
      .sort()
      .map((file): RawPack => parse(readFileSync(packagePath("content", folder, file), "utf8")))
      .reduce(overlay, {});
    folders.set(folder, pack);
  }
  return pack;
}

/** A built-in world as written: its own folder over what both worlds share. */
export function builtInPack(id: (typeof BUILT_IN_WORLDS)[number]): RawPack {
  return overlay(readContentFolder("worlds/common"), readContentFolder(`worlds/${id}`));
}

let worlds: Lookup<World> | undefined;

export function builtInWorlds(): Lookup<World> {
  worlds ??= new Lookup(BUILT_IN_WORLDS.map((id) => indexWorld(worldSchema.parse(builtInPack(id)))));
  return worlds;
}
