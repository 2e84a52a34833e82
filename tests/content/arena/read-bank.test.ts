import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bankTemplate, isQuestionBank, loadStoredBank, readBank } from "../../../src/content/arena/read-bank.ts";
import { starterPack } from "../../../src/content/packs/templates.ts";
import { createTranslator } from "../../../src/content/translator.ts";
import { packagePath } from "../../../src/package-root.ts";

const english = createTranslator("en");
const HEADER = "question,right,wrong 1,wrong 2,wrong 3";
const LETTERED = "Nº;Questão;A;B;C;D;Gabarito";

function questions(file, name = "bank.csv") {
  const reading = readBank(name, Buffer.from(file));
  expect(reading.problems).toBeUndefined();
  expect(isQuestionBank(name, Buffer.from(file))).toBe(true);
  return [...loadStoredBank(reading.source).values()];
}

function problems(file, name = "bank.csv") {
  return readBank(name, Buffer.from(file)).problems.map(({ message }) => english.show(message));
}

test.each(["pt", "en"])("the %s template is a valid bank", (language) => {
  expect(questions(bankTemplate(language)).map(({ difficulty }) => difficulty)).toEqual(["facil", "facil", "dificil"]);
});

const template = bankTemplate("pt").slice(1);
test.each([
  ["Windows-1252 with CRLF", Buffer.from(template.replaceAll("\n", "\r\n"), "latin1")],
  ["a title and empty rows", `Prova 1, turma "B";;\n;;;\n\n${template.replaceAll("\n", "\n;;;;;;;\n")}`],
  ["headings in capitals", template.replace(/.*/, (header) => header.toUpperCase())],
  ["English headings", template.replace(/.*/, "Question;Correct;Incorrect;Incorrect;Incorrect;Why;Topic;Level")],
  ["a repeated header", `${template}${template.split("\n")[0]}`],
  ["Excel's Unicode text", Buffer.from(`\uFEFF${template.replaceAll(";", "\t")}`, "utf16le"), "bank.txt"],
])("a sheet with %s reads the same", (_, file, name) => {
  expect(questions(file, name)).toEqual(questions(template));
});

test("a sheet may letter its alternatives, and give the right one by letter, number or text", () => {
  const rows = ["1;P1;um;dois;três;seis;b", "2;P2;um;dois;três;seis;4", "3;P3;um;dois;três;seis;três", "4;;;;;;"];
  expect(questions([LETTERED, ...rows].join("\n")).map(({ right }) => right.pt)).toEqual(["dois", "seis", "três"]);
});

test("a key that could mean two alternatives is refused, and a parenthesis settles it", () => {
  expect(problems(`${LETTERED}\n1;Linguagem?;C;Go;Lua;Java;C`)).toEqual([
    "Row 2, column “Gabarito”: “C” could mean more than one alternative.",
  ]);
  expect(questions(`${LETTERED}\n1;Linguagem?;C;Go;Lua;Java;C)`)[0].right.pt).toBe("Lua");
});

test.each([
  [`Title\n\n${HEADER}\n"Two\nlines",a,b,c,d\nQ,a,b,,d`, /^Row 5, column “wrong 2”: The cell is empty/],
  [`${HEADER}\nQ,a,b,c,a`, /^Row 2, column “wrong 3”: The alternative “a” appears twice/],
  [`${HEADER}\nQ,a,b,c,d\nQ,b,a,c,d`, /^Row 3.*already in the bank/],
  [`${HEADER}\nWell, what?,a,b,c,d`, /^Row 2: There are more cells/],
  [`${HEADER}\nQ,a,b,c,d\n"Open,a,b,c,d`, /^Row 3: A quotation mark/],
  [`${HEADER},difficulty\nQ,a,b,c,d,brutal`, /^Row 2, column “difficulty”: This cannot be “brutal”/],
  [`${HEADER},dificulty\nQ,a,b,c,d,easy`, /^Row 1: The heading “dificulty”/],
  [`${HEADER}\n${"q".repeat(1001)},a,b,c,d`, /^Row 2, column “question”: The text is longer than 1,000/],
  [`${HEADER}\n${"q".repeat(1000)},${"a".repeat(400)},${"b".repeat(400)},c,d`, /^Row 2.*1,750 characters together/],
  ["question,right,wrong\nQ,a,b", /^Row 1: A question needs exactly four/],
  ["Q,a,b,c,d", /^No row has the headings/],
  [HEADER, /^There are no questions/],
  [`${HEADER}\n${"Q,a,b,c,d\n".repeat(1001)}`, /up to 1,000 questions/],
  [
    `${HEADER},subject\n${Array.from({ length: 22 }, (_, n) => `Q${n},a,b,c,d,S${n}\n`).join("")}`,
    /^Row 22.*20 subjects/,
  ],
])("a faulty sheet is refused with its place (%#)", (file, expected) => {
  expect(problems(file)).toEqual([expect.stringMatching(expected)]);
});

test("a workbook is told to become a CSV", () => {
  expect(isQuestionBank("prova.xlsx", Buffer.from("PK\0"))).toBe(true);
  expect(problems("PK\0", "prova.xlsx")).toEqual([expect.stringMatching(/reads CSV/)]);
});

test("a pack may be YAML or JSON, in one language or both, and its problems name the line", () => {
  const yaml =
    "questions:\n  - text: { pt: Cor?, en: Color? }\n    right: a\n    wrong: [b, c, d]\n    subject: Design\n";
  expect(questions(yaml, "bank.yaml")).toMatchObject([
    { text: { pt: "Cor?", en: "Color?" }, subject: { id: "projeto" } },
  ]);
  expect(questions(readBank("bank.yaml", Buffer.from(yaml)).source, "bank.json")).toEqual(questions(yaml, "bank.yaml"));
  expect(readBank("bank.yaml", Buffer.from(yaml.replace(", d", ""))).problems).toMatchObject([
    { line: 4, path: "questions[1].wrong" },
  ]);
});

test("a world is not taken for a bank", () => {
  for (const name of ["mundo.yaml", "mundo.txt"])
    expect(isQuestionBank(name, Buffer.from(starterPack("pt")))).toBe(false);
});

test("a question's key does not tell which answer is right", () => {
  expect(questions(`${HEADER}\nQ,a,b,c,d`)[0].key).toBe(questions(`${HEADER}\nQ,c,d,a,b`)[0].key);
});

test("the examples in the docs are valid banks", () => {
  const examples = [...readFileSync(packagePath("docs", "arena.md"), "utf8").matchAll(/```(csv|yaml)\n([^`]+)/g)];
  const answers = examples.map(([, extension, file]) => questions(file, `bank.${extension}`)[0].right.en);
  expect(answers).toEqual(["A stack", "29", "29"]);
});
