// Turns the built-in worlds and side games into JSON, so that the bot's start does not wait for YAML or a world's schema.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Document, isScalar, parse, visit } from "yaml";
import { z } from "zod";
import { SUBJECTS } from "../src/content/arena/question.ts";
import { BUILT_IN_WORLDS, builtInPack, compiledPath } from "../src/content/built-in.ts";
import { overlay, type RawPack } from "../src/content/overlay.ts";
import { type BuiltInId, FORMAT } from "../src/content/packs/resolve.ts";
import { type WorldData, worldSchema } from "../src/content/schema/world.ts";

function readYaml(file: string): RawPack {
  try {
    return parse(readFileSync(`content/${file}`, "utf8"));
  } catch (error) {
    throw new Error(`content/${file}: ${(error as Error).message}`);
  }
}

/** A folder's YAML files, as one pack. */
function readFolder(folder: string): RawPack {
  return readdirSync(`content/${folder}`)
    .filter((file) => file.endsWith(".yaml"))
    .sort()
    .map((file) => readYaml(`${folder}/${file}`))
    .reduce(overlay, {});
}

function write(file: string, text: string): void {
  mkdirSync(dirname(compiledPath(file)), { recursive: true });
  writeFileSync(compiledPath(file), text);
}

function writePack(name: string, pack: RawPack): void {
  write(`${name}.json`, JSON.stringify(pack));
}

function parseWorld(id: BuiltInId, pack: RawPack): WorldData {
  const { data, error } = worldSchema.safeParse(pack);
  if (error) throw new Error(`content/worlds/${id}, over common:\n${z.prettifyError(error)}`);
  return data;
}

function asOneFile(id: BuiltInId): string {
  const document = new Document({ format: FORMAT, extends: null, id, ...builtInPack(id) });
  visit(document, {
    Seq(_key, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

rmSync(compiledPath(""), { recursive: true, force: true });

const common = readFolder("worlds/common");
for (const id of BUILT_IN_WORLDS) {
  const pack = overlay(common, readFolder(`worlds/${id}`));
  writePack(`worlds/${id}`, pack);
  writePack(`worlds/${id}.parsed`, parseWorld(id, pack));
  write(`worlds/${id}.yaml`, asOneFile(id));
}
writePack("first-entries", readYaml("worlds/first-entries.yaml"));
for (const game of ["adventure", "album", "arena", "challenge", "figures", "visitors", "work-party"])
  writePack(game, readFolder(game));
for (const subject of SUBJECTS) writePack(`questions/${subject}`, readYaml(`arena/questions/${subject}.yaml`));
