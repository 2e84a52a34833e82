// Compiles content/ into src/generated, unless nothing that goes into it has changed since the last time.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import "./generate-emoji.ts";

const STAMP = "src/generated/content.sha256";

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((file) => join(folder, file))
    .filter((path) => statSync(path).isFile())
    .sort();
}

const hash = createHash("sha256");
for (const path of ["package-lock.json", ...["content", "src/content", "scripts"].flatMap(filesIn)]) {
  hash.update(path).update(readFileSync(path));
}
const inputs = hash.digest("hex");

if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== inputs) {
  // A run that fails halfway must not leave the earlier stamp on a mixture.
  rmSync(STAMP, { force: true });
  await import("./generate-messages.ts");
  await import("./generate-shapes.ts");
  await import("./generate-packs.ts");
  writeFileSync(STAMP, inputs);
}
