// What people who do not program get wrong when they edit the starter.
import fc from "fast-check";
import { expect, test } from "vitest";
import { readBank } from "../../../src/content/arena/read-bank.ts";
import { starterPack } from "../../../src/content/packs/templates.ts";
import { ONE_CROP, problems, read } from "./packs.ts";

const STARTER = starterPack("en");
const lineOf = (text) => STARTER.slice(0, STARTER.indexOf(text)).split("\n").length;

test("a wrong indent anywhere is refused with a line, or changes nothing", () => {
  const lines = STARTER.split("\n");
  const written = [...lines.keys()].filter((index) => /^ *[^\s#]/.test(lines[index]));
  const { data } = read(STARTER).world;
  fc.assert(
    fc.property(fc.constantFrom(...written), fc.constantFrom(-4, -2, -1, 1, 2, 4), (index, by) => {
      const moved = lines[index].replace(/^ */, (spaces) => " ".repeat(Math.max(0, spaces.length + by)));
      const reading = read(lines.with(index, moved).join("\n"));
      // An only child may stand at any depth.
      if (reading.ok) expect(reading.world.data).toEqual(data);
      else expect(reading.problems[0].line).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each([
  ["   seasons", /^5 \| This cannot be read: seasons.*check the indentation/],
  ["     seasons", /^4 \| This cannot be read: name.*check the indentation here and on the next line/],
])("%j is one problem, on the parser's line and with a hint", (moved, told) => {
  expect(problems(ONE_CROP.replace("    seasons", moved))).toEqual([expect.stringMatching(told)]);
});

test("so is a wrong indent in a question bank", () => {
  const bank = "questions:\n  - text: Two and two?\n   right: Four\n    wrong: [One, Two, Three]\n";
  expect(readBank("bank.yaml", Buffer.from(bank)).problems).toMatchObject([
    { line: 3, message: { key: "packs.file.syntax" } },
  ]);
});

test.each([
  ["price: 70", "price:70", "space after the colon"],
  ["{ price: 35 }", "{price:35}", "space after the colon"],
  ["price: 70", "price = 70", "needs a colon"],
  ["  cherry:\n    name", "  cherry\n    name", "needs a colon"],
  ["amora: {}", "amora", "needs a colon"],
  ["# Each crop", "Each crop", "start a comment with #"],
  ["[primavera, verao]", "[primavera, verao", "Close the bracket"],
  ["{ price: 35 }", "{ price: 35", "Close the bracket"],
  ["name: Dona Lurdes", 'name: "Dona Lurdes', "Close the quotes"],
  ["  loja: #", "  loja #", "needs a colon"],
  ["- text: The best", "-text: The best", "a hyphen and a space"],
  ["- text: The best", "• text: The best", "a hyphen and a space"],
  ["[primavera, verao]", "[spring]", "Did you mean “primavera”"],
  ["[chuva]", "[rain]", "Did you mean “chuva”"],
  ["kind: food", "kind: comida", "Did you mean “food”"],
  ["[6, 18]", "[22, 2]", "is [22, 26]"],
  ["feno: null", "feno: nulo", "Did you mean “null”"],
  ["      feno: null", "    feno: null", "no “feno” here"],
  ["price: 14", "enrgy: null", "Did you mean"],
])("%j written as %j is one problem on that line: %s", (right, wrong, advice) => {
  const [problem, ...others] = problems(STARTER.replace(right, wrong));
  expect([Number.parseInt(problem, 10), others]).toEqual([lineOf(right), []]);
  expect(problem).toContain(advice);
});

const OKRA = "  okra:\n    name: Giant okra\n    seasons: [verao]\n    days: 5\n    seedPrice: 20\n    price: 45\n";

test.each([
  ["a crop added at the end of the file", STARTER + OKRA, "under “places”, but its fields are those of “crops”"],
  ["a file indented with tabs", STARTER.replace(/^ +/gm, (spaces) => "\t".repeat(spaces.length / 2)), "not tabs"],
  ["rich text", "{\\rtf1\\ansi\n{\\fonttbl}\nextends: campo}", "Save it as plain text"],
  ["a second section of crops", `${STARTER}crops:\n${OKRA}`, "written twice"],
  ["a name for an id", "extends: campo\nplaces:\n  cabin:\n    emoji: 🏠", "Did you mean “cabana”"],
])("%s is one problem", (_name, pack, told) => {
  expect(problems(pack)).toEqual([expect.stringContaining(told)]);
});
