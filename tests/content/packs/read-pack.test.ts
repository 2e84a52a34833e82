import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { builtInWorlds } from "../../../src/content/built-in.ts";
import { overlay } from "../../../src/content/overlay.ts";
import { starterPack } from "../../../src/content/packs/templates.ts";
import { createTranslator } from "../../../src/content/translator.ts";
import { accepted, ONE_CROP, problems, read, TINY } from "./packs.ts";

describe("what a pack stands for", () => {
  test("one new crop replaces the world that it extends, and keeps the rest", () => {
    const { world } = accepted(ONE_CROP);
    expect(world.id).toBe("campo");
    expect(world.items.require("semente-quiabo").name.pt).toBe("Semente de Quiabo-chifre");
    expect(world.crops.all).toHaveLength(builtInWorlds().require("campo").crops.all.length + 1);
  });

  test("a built-in's id extends it, and null removes an entry", () => {
    const { world } = accepted("id: serra\nplaces: { loja: { stock: { feno: null } } }");
    expect(world.name).toEqual(builtInWorlds().require("serra").name);
    expect(world.places.require("loja").stock.feno).toBeUndefined();
  });

  test("a pack that stands alone gets defaults, and a season that it gives is taken whole", () => {
    const { world } = accepted({ ...TINY, climate: { inverno: { geada: 1 } } });
    const campo = builtInWorlds().require("campo");
    expect(world.climate).toEqual({ ...campo.climate, inverno: { geada: 1 } });
    expect([world.skills, world.seedName]).toEqual([campo.skills, campo.seedName]);
    expect(world.crops.all).toEqual([]);
  });

  test("JSON, with tabs and an upper-case extension, reads as YAML does", () => {
    const json = JSON.stringify({ $schema: "pack.schema.json", ...TINY }, null, "\t");
    expect(accepted(json, "ILHA.JSON").world.data).toEqual(accepted(TINY).world.data);
  });

  test("no-break spaces from a web page are spaces", () => {
    expect(accepted(ONE_CROP.replaceAll(" ", "\u00A0")).source).toBe(ONE_CROP);
  });

  test("anchors and merges work", () => {
    const pack = `${ONE_CROP.replace("quiabo:", "quiabo: &base")}  jilo: { <<: *base, name: Jiló-rei }`;
    expect(accepted(pack).world.crops.require("jilo").days).toBe(5);
  });
});

describe("problems", () => {
  test("come all at once, in the file's order, each with line, field and suggestion", () => {
    const pack = `extends: campo
crops:
  quiabo:
    name: Quiabo-chifre
    seasons: [verão]
    days: 50
    seedPrice: 20
    prise: 45
  Jiló Rei: { name: Jiló }
items:
  caruru: { name: { pt: Caruru, eng: Okra stew }, price: "90" }
recipes:
  caruru:
    ingredients: { quiabo: 2, madiera: 1 }
`;
    expect(problems(pack)).toEqual([
      "5 | crops.quiabo.seasons[1] | This cannot be “verão”. | Did you mean “verao”?",
      "6 | crops.quiabo.days | The highest value allowed is 27.",
      "8 | crops.quiabo.prise | There is no field “prise” here. | Did you mean “price”?",
      expect.stringMatching(/^9 \| crops.Jiló Rei \| .* cannot be an id.* Did you mean “jilo-rei”\?$/),
      "11 | items.caruru.name.eng | There is no field “eng” here. | Did you mean “en”?",
      expect.stringMatching(/^11 \| items.caruru.price \| This should be a number, not “90”\. \| .*no quotes/),
      "14 | recipes.caruru.ingredients.madiera | There is no item “madiera”. | Did you mean “madeira”?",
    ]);
  });

  test("are told in Portuguese too", () => {
    const [{ message, suggestion }] = read(ONE_CROP.replace("days", "dias")).problems;
    expect([message, suggestion].map(createTranslator("pt").show)).toEqual([
      "Aqui não existe o campo “dias”.",
      "Você quis dizer “days”?",
    ]);
  });

  test.each([
    [
      "a missing field",
      ONE_CROP.replace("    days: 5\n", ""),
      /^3 \| crops.quiabo.days \| The field “days” is missing/,
    ],
    ["one value for a list", ONE_CROP.replace("[verao]", "verao"), /^5 .*square brackets: \[verao\]/],
    ["a thousands dot", ONE_CROP.replace("45", "1.000"), /^8 \| crops.quiabo.price \| In 1.000, the dot/],
    ["a decimal for a whole number", ONE_CROP.replace("45", "4.5"), /^8 .*a whole number, not “4.5”/],
    ["a repeated key", `${ONE_CROP}    price: 50`, /^9 \| crops.quiabo.price \| This is written twice/],
    ["a section left blank", "extends: campo\ncrops:\n  # none yet", /^2 \| crops \| There is nothing after/],
    ["a required field left blank", ONE_CROP.replace(" 45", ""), /^8 \| crops.quiabo.price \| There is nothing/],
    ["a colon in text", ONE_CROP.replace("Quiabo-chifre", "Quiabo: o bom"), /^4 \| .*put it in quotes/],
    ["a code fence", `${ONE_CROP}\`\`\``, /^9 \| .*line of backticks/],
    ["a comment in JSON", '// mine\n{\n\t"extends": "campo"\n}', /^1 \| .*JSON has no comments/],
    ["a format in quotes", `${ONE_CROP}format: "1"`, /^9 \| format \| .*no quotes/],
    ["a tab further down", ONE_CROP.replace("    days", "\tdays"), /^6 \| .*not tabs/],
    ["a tab", "extends: campo\nkit:\n\tgold: 1", /^3 \| .*not tabs/],
    ["markdown taken for an alias", ONE_CROP.replace("Quiabo-chifre", "*Quiabo*"), /^4 .*asterisk.*in quotes/],
    ["a merge of a number", "extends: campo\nkit: { <<: 3 }", /^2 \| kit \| Only a group/],
    ["two documents", "extends: campo\n---\nextends: serra", /^2 \| .*one document/],
    ["an emoji's name", `${ONE_CROP}    emoji: ":corn:"`, /^9 .*Paste the emoji itself/],
    ["an emoji lost in saving", `${ONE_CROP}    emoji: ??`, /^9 .*UTF-8/],
    ["a misspelt perk", "id: campo\nitems: { bone: { perks: { lucky: 5 } } }", /^2 .*Did you mean “luck”/],
    ["a name for an id", "extends: campo\nkit: { items: { axe: 1 } }", /^2 .*Did you mean “machado”/],
    ["a misspelt section", "extends: campo\ncrop: {}", /^2 \| crop \| .*Did you mean “crops”/],
    ["a misspelt base", "extends: Sera", /^1 \| extends \| .*Did you mean “serra”/],
    ["no base", ONE_CROP.replace("extends: campo\n", ""), /extends \| .*Add the line “extends: campo”/],
    ["a misspelt removal", "extends: campo\ncrops: { cenora: null }", /^2 .*to remove.*Did you mean “cenoura”/],
    ["a new world under an old name", "extends: campo\nid: outro", /^2 \| name \| .*name of its own/],
    ["a newer format", "format: 2\nnovelties: 1", /^1 \| format \| .*format 2.*up to format 1.*update/],
    ["an empty file", "# nothing\n", /empty/],
    ["a list for a pack", "- a", /should be a group of fields, not a list/],
  ])("%s is one problem", (_name, pack, expected) => {
    expect(problems(pack)).toEqual([expect.stringMatching(expected)]);
  });

  test("a removal that breaks the world extended points at the removal", () => {
    expect(problems("extends: campo\nitems:\n  madeira: null")).toContainEqual(
      expect.stringMatching(/^3 \| recipes.cerca.ingredients.madeira \| There is no item “madeira”/),
    );
  });

  test("so does one that leaves an item with no source", () => {
    expect(problems("id: serra\nplaces: { loja: { stock: { pao: null } } }")).toEqual([
      expect.stringMatching(/^2 \| items.pao \| Players have no way/),
    ]);
  });

  test("another kind of file is refused by its name", () => {
    expect(problems(ONE_CROP, "mundo.docx")).toEqual([expect.stringContaining("not a YAML or JSON file")]);
  });
});

describe("limits", () => {
  const repeat = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");

  test.each([
    ["size", `# ${"a".repeat(1024 * 1024)}`, "limit of 1 MB"],
    ["lines", "\n".repeat(50_001), "more than 50,000 lines"],
    ["backslashes", `name: "${"\\q".repeat(50_001)}"`, "more than 50,000 backslashes"],
    ["depth in brackets", "[".repeat(500_000), "more than 16 levels"],
    ["depth in lists", "- ".repeat(500_000), "more than 16 levels"],
    ["an alias inside itself", "a: &a [*a]", "more than 16 levels"],
    ["aliases", `a: &a 1\n${repeat(101, (n) => `k${n}: *a`)}`, "more than 100 aliases"],
    [
      "what aliases expand to",
      `a0: &a0 x\n${repeat(9, (n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`)}`,
      "50,000",
    ],
    ["values", repeat(40_000, (n) => `k${n}: 1`), "more than 50,000 keys and values"],
    ["entries", `id: campo\nitems:\n${repeat(2301, (n) => `  i${n}: {}`)}`, "the limit is 2,300"],
  ])("%s", (_name, pack, expected) => {
    expect(problems(pack)).toEqual([expect.stringContaining(expected)]);
  });

  test.each([
    ["fields", `id: campo\n${repeat(20_000, (n) => `k${n}: 1`)}`],
    ["syntax errors", repeat(10_000, (n) => `k${n}: @`)],
    ["wrong values", `id: campo\nvillagers: { rosa: { lines: [${"1,".repeat(49_000)}] } }`],
    ["unknown ids", `id: campo\nvillagers: { rosa: { loves: [${"nada,".repeat(49_000)}] } }`],
  ])("a flood of %s is cut at 100", (_name, pack) => {
    const told = problems(pack);
    expect(told).toHaveLength(101);
    expect(told.at(-1)).toContain("more problems");
  });
});

describe("nothing makes it throw", () => {
  const english = createTranslator("en");
  function holds(pack) {
    const reading = read(pack);
    if (reading.ok) return;
    const told = reading.problems.flatMap(({ message, suggestion }) => [message, suggestion ?? []].flat());
    expect(told.map(english.show)).not.toEqual([]);
  }

  test("a slip anywhere in the starter", () => {
    const starter = starterPack("pt");
    const slip = fc.constantFrom("", ..."\n\t:-{}[]\"'*&!|>#,?%".split(""), "null", "<<: ");
    fc.assert(
      fc.property(fc.nat(starter.length), fc.nat(12), slip, (at, cut, typed) => {
        holds(starter.slice(0, at) + typed + starter.slice(at + cut));
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test("any value under any key, including those that every object has", () => {
    const section = fc.constantFrom("items", "places", "regions", "recipes", "upgrades", "kit", "climate", "crops");
    const key = fc.constantFrom("constructor", "__proto__", "pao", "loja", "name", "when", "stock", "primavera");
    fc.assert(
      fc.property(section, fc.array(key, { maxLength: 3 }), fc.jsonValue({ maxDepth: 1 }), (top, keys, value) => {
        const change = [top, ...keys].reduceRight((inner, step) => ({ [step]: inner }), value);
        holds(JSON.stringify(overlay(TINY, change)));
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
