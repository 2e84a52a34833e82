// Compiles content/text into a typed module, so that a missing key or parameter fails the build.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { parse as parseYaml } from "yaml";
import { commandsByName, unknownCommands } from "../src/content/command-names.ts";
import { LANGUAGES, type Language, LOCALES } from "../src/content/language.ts";

type Catalogue = Map<string, string>;
type Tree = { [key: string]: Tree | string };

const faults: string[] = [];

function flatten(tree: Tree, prefix: string, catalogue: Catalogue): void {
  for (const [name, value] of Object.entries(tree)) {
    const key = prefix + name;
    if (typeof value !== "string") flatten(value, `${key}.`, catalogue);
    else if (catalogue.has(key)) faults.push(`${key} is defined twice`);
    else catalogue.set(key, value.trimEnd());
  }
}

function readCatalogue(language: Language): Catalogue {
  const folder = `content/text/${LOCALES[language]}`;
  const catalogue: Catalogue = new Map();
  for (const file of readdirSync(folder).sort()) {
    flatten(parseYaml(readFileSync(`${folder}/${file}`, "utf8")), "", catalogue);
  }
  return catalogue;
}

function collectParams(elements: MessageFormatElement[], types: Map<string, string>): Map<string, string> {
  for (const element of elements) {
    if (element.type === TYPE.literal || element.type === TYPE.pound) continue;
    const numeric = element.type === TYPE.number || element.type === TYPE.plural;
    if (numeric || !types.has(element.value)) types.set(element.value, numeric ? "number" : "Param");
    if ("options" in element) for (const option of Object.values(element.options)) collectParams(option.value, types);
  }
  return types;
}

function paramsOf(key: string, language: Language): Map<string, string> {
  const message = catalogues[language].get(key);
  try {
    if (message === undefined) throw new Error("missing");
    return collectParams(parse(message, { ignoreTag: true }), new Map());
  } catch (error) {
    faults.push(`${key} in ${LOCALES[language]}: ${(error as Error).message}`);
    return new Map();
  }
}

function declare(key: string): string {
  const [pt, en] = [paramsOf(key, "pt"), paramsOf(key, "en")];
  const names = [...pt.keys()].sort();
  if (names.join() !== [...en.keys()].sort().join()) faults.push(`${key} has different parameters in each language`);
  const fields = names.map((name) => `${name}: ${en.get(name) === "number" ? "number" : pt.get(name)}`);
  return `  ${JSON.stringify(key)}: ${fields.length > 0 ? `{ ${fields.join("; ")} }` : "undefined"};`;
}

function checkCommands(language: Language): void {
  const known = commandsByName(Object.fromEntries(catalogues[language]));
  for (const [key, text] of catalogues[language]) {
    for (const name of unknownCommands(text, known))
      faults.push(`${key} in ${LOCALES[language]} names /${name}, which is no command in that language`);
  }
}

const catalogues = { pt: readCatalogue("pt"), en: readCatalogue("en") };
const declarations = [...new Set(LANGUAGES.flatMap((language) => [...catalogues[language].keys()]))].map(declare);
LANGUAGES.forEach(checkCommands);
if (faults.length > 0) {
  console.error(faults.map((fault) => `content/text: ${fault}`).join("\n"));
  process.exit(1);
}

const texts = { pt: Object.fromEntries(catalogues.pt), en: Object.fromEntries(catalogues.en) };
mkdirSync("src/generated", { recursive: true });
writeFileSync(
  "src/generated/messages.ts",
  `// Generated from content/text by \`npm run generate\`.
import type { Param } from "../content/phrase.ts";

export interface MessageParams {
${declarations.join("\n")}
}

export const messages: Record<"pt" | "en", Record<keyof MessageParams, string>> = ${JSON.stringify(texts, null, 2)};
`,
);
