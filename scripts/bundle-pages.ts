// Bundles each src/<name>/page folder for the browser, into dist/pages/<name>.
import { copyFileSync, existsSync, readdirSync } from "node:fs";
import { build } from "esbuild";

for (const name of readdirSync("src").filter((folder) => existsSync(`src/${folder}/page`))) {
  const outdir = `dist/pages/${name}`;
  await build({
    entryPoints: [`./src/${name}/page/main`],
    outdir,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    tsconfig: "tsconfig.pages.json",
    loader: { ".woff2": "file", ".svg": "file" },
  });
  copyFileSync(`src/${name}/page/index.html`, `${outdir}/index.html`);
}
