// Bundles the program and its libraries into dist/src. Loading them as 2,000 modules takes twice the time, and more memory.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { build, type Metafile, type Plugin } from "esbuild";
import { commandFiles } from "../src/ui/command-files.ts";
import { withFastSpreads } from "./fast-spreads.ts";

/** The command, and what it starts as a process or a thread. */
const ENTRIES = ["cli", "admin/upload-checker", "hosting/backup-worker", "hosting/damage-worker"];
/** These find a binary among their own files. */
const NATIVE = ["better-sqlite3", "@napi-rs/canvas"];

const fixedCommands: Plugin = {
  name: "fixed-commands",
  setup({ onLoad }) {
    onLoad({ filter: /[\\/]ui[\\/]command-files\.ts$/ }, () => {
      const files = commandFiles().map((file) => JSON.stringify(`./${file}`));
      const imports = files.map((file, index) => `import * as file${index} from ${file};`);
      const list = files.map((file, index) => `[${file}, file${index}]`);
      return {
        contents: `${imports.join("\n")}\nexport const importCommandFiles = async () => [${list}];`,
        resolveDir: "commands",
      };
    });
  },
};

/** The licence of each library that was copied in. */
function licencesOf({ inputs }: Metafile): string {
  const folders = new Set(
    Object.keys(inputs).flatMap((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  return [...folders]
    .sort()
    .map((folder) => {
      const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
      const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
      const texts = files.map((file) => readFileSync(`${folder}/${file}`, "utf8"));
      return [`== ${name} ${version} (${license})`, ...texts].join("\n\n");
    })
    .join("\n\n");
}

/** V8 keeps a file's text, at two bytes a character if one is outside Latin-1. esbuild leaves those in regular expressions. */
function asAscii(code: string): string {
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

const { metafile, outputFiles } = await build({
  entryPoints: ENTRIES.map((entry) => `src/${entry}.ts`),
  outdir: "dist/src",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  external: NATIVE,
  plugins: [fixedCommands],
  legalComments: "none",
  // The CommonJS libraries call `require`, which an ES module lacks.
  banner: { js: 'const require = process.getBuiltinModule?.("node:module").createRequire(import.meta.url);' },
  metafile: true,
  write: false,
});
rmSync("dist/src", { recursive: true, force: true });
for (const { path, text } of outputFiles) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, asAscii(withFastSpreads(text)), { mode: text.startsWith("#!") ? 0o755 : 0o644 });
}
writeFileSync("dist/LICENSES.txt", licencesOf(metafile));
