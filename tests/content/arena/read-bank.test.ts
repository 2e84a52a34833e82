import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isQuestionBank, readBank } from "../../../src/content/arena/read-bank.ts";
import { countedFrom, loadStoredBank } from "../../../src/content/arena/stored-bank.ts";
import { bankTemplate, starterPack } from "../../../src/content/packs/templates.ts";
import { readContentFile } from "../../../src/content/read-content-file.ts";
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
  ["a fence around it", `\`\`\`csv\n${template}\`\`\`\n`],
  ["no-break spaces", template.replaceAll(" ", "\u00A0")],
  ["a full stop after each difficulty", template.replace(/cil$/gm, "cil.")],
  ["difficulties as decimals", template.replaceAll("fácil", "1.0").replace("difícil", "3,0")],
  ["a repeated header", `${template}${template.split("\n")[0]}`],
  ["Excel's Unicode text", Buffer.from(`\uFEFF${template.replaceAll(";", "\t")}`, "utf16le"), "bank.txt"],
])("a sheet with %s reads the same", (_, file, name) => {
  expect(questions(file, name)).toEqual(questions(template));
});

test("a sheet may letter its alternatives, and give the right one by letter, number or text", () => {
  const rows = ["1;P1;um;dois;três;seis;b", "2;P2;um;dois;três;seis;4", "3;P3;um;dois;três;seis;três", "4;;;;;;"];
  expect(questions([LETTERED, ...rows].join("\n")).map(({ right }) => right.pt)).toEqual(["dois", "seis", "três"]);
});

test.each([
  "Answer,C,A,B,Question\nA,Both A and B,oak,elm,Q",
  "Question,Option 3,Option 2,Option 1,Answer\nQ,Both A and B,elm,oak,1",
  "Question,Option,Option,Option,Answer\nQ,oak,elm,Both A and B,A",
  "Question,Option,Option2,Option3,Answer\nQ,oak,elm,Both A and B,A",
])("a key follows the headings of %j, wherever they stand", (sheet) => {
  const [{ right, order }] = questions(sheet);
  expect([right.en, order.map(({ en }) => en)]).toEqual(["oak", ["oak", "elm", "Both A and B"]]);
});

test("a key that could mean two alternatives is refused, and a parenthesis settles it", () => {
  expect(problems(`${LETTERED}\n1;Linguagem?;C;Go;Lua;Java;C`)).toEqual([
    "Row 2, column “Gabarito”: “C” could mean more than one alternative.",
  ]);
  expect(questions(`${LETTERED}\n1;Linguagem?;C;Go;Lua;Java;C)`)[0].right.pt).toBe("Lua");
});

test.each([
  [`Title\n\n${HEADER}\n"Two\nlines",a,b,c,d\nQ,,b,c,d`, /^Row 5, column “right”: The cell is empty/],
  [`${HEADER}\nQ,a,b,c,a`, /^Row 2, column “wrong 3”: The alternative “a” appears twice/],
  [`${HEADER}\nQ,a,b,c,d\nQ,b,a,c,d`, /^Row 3.*already in the bank/],
  [`${HEADER}\nWell, what?,a,b,c,d`, /^Row 2: There are more cells/],
  [`${HEADER}\nQ,a,b,c,d\n"Open,a,b,c,d`, /^Row 3: A quotation mark/],
  [`${HEADER},difficulty\nQ,a,b,c,d,brutal`, /^Row 2, column “difficulty”: This cannot be “brutal”/],
  [`${HEADER},dificulty\nQ,a,b,c,d,easy`, /^Row 1: The heading “dificulty”/],
  [`${HEADER}\n${"q".repeat(1001)},a,b,c,d`, /^Row 2, column “question”: The text is longer than 1,000/],
  [`${HEADER}\n${"q".repeat(1000)},${"a".repeat(400)},${"b".repeat(400)},c,d`, /^Row 2.*1,750 characters together/],
  ["question,right\nQ,a", /^Row 1: A question needs 2 to 5/],
  [`${HEADER}\nQ,a,,,`, /^Row 2: .*this one has 1/],
  ["question,A,B,C,D,E,F,answer\nQ,u,v,w,x,y,z,A", /^Row 2: .*this one has 6/],
  ["question,A,B,C,answer\nQ,x,y,,C", /^Row 2.*“C” is none of the alternatives/],
  ["question,A,C,D,answer\nQ,x,y,z,C", /^Row 1: .*“C” is out of sequence/],
  ["question,option 1,optoin 2,option 3,option 4,answer\nQ,w,x,y,z,3", /^Row 1: .*“option 3” is out of sequence/],
  ["question,A,B,A,answer\nQ,x,y,z,B", /^Row 1: .*“A” is out of sequence/],
  ["question,A,B,answer\nQ,x,y,0\nR,x,y,2", /^Row 3.*“2” is none of the alternatives/],
  ["question,A,B,C,D,answer\nQ,x,,y,Both A and C,D", /^Row 2, column “B”: The cell is empty/],
  [`${HEADER}\nQ,Both A and B,x,y,z`, /^Row 2.*which letter each one has/],
  ["question,body,A,B,answer\n1,Why?,x,y,A", /^Row 1: .*only numbers/],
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

const keyed = (...keys) => ["Question,A,B,C,Answer", ...keys.map((key, n) => `Q${n},oak,elm,fir,${key}`)].join("\n");
const rights = (source) => [...loadStoredBank(source).values()].map(({ right }) => right.en);

test.each([
  [
    [1, 2, 0],
    ["elm", "fir", "oak"],
  ],
  [
    [1, 2, 3],
    ["oak", "elm", "fir"],
  ],
  [
    ["B", "Fir", "Option A"],
    ["elm", "fir", "oak"],
  ],
])("the keys %j show which way they count", (keys, expected) => {
  const { source, asksCounting } = readBank("bank.csv", Buffer.from(keyed(...keys)));
  expect([asksCounting, rights(source)]).toEqual([false, expected]);
});

test("keys that fit both ways are left for the teacher to settle", () => {
  const { source, asksCounting } = readBank("bank.csv", Buffer.from(keyed(1, 2, "C")));
  expect(asksCounting).toBe(true);
  expect(rights(countedFrom(source, 1))).toEqual(["oak", "elm", "fir"]);
  expect(rights(countedFrom(source, 0))).toEqual(["elm", "fir", "fir"]);
});

test.each([
  "Question #,Question Text,A,B,Answer",
  "Questão,Enunciado,(A),(B),Gabarito",
  "Nº da questão,Texto da pergunta,Alternativa - A,Alternativa - B,Resposta correta",
  "Question Type,Question (up to 95 letters),Answer 1 (brief),Answer 2 (brief),Correct answer(s)",
  'ID,Question - max 120 characters,"Answer 1\n(Optional)",Answer 2: short,Correct answer(s) - choose one',
])("the headings %j are understood", (headings) => {
  expect(questions(`${headings}\n1,Tallest?,oak,elm,B`)).toMatchObject([
    { text: { en: "Tallest?" }, right: { en: "elm" } },
  ]);
});

test("each question has as many alternatives as it fills in", () => {
  const sheet = "question,A,B,C,D,E,answer\nQ,yes,no,,,,B\nR,v,,x,y,,D\nS,v,w,x,y,z,E";
  const read = questions(sheet).map(({ alternatives, right }) => [alternatives.length, right.en]);
  expect(read).toEqual([
    [2, "no"],
    [3, "y"],
    [5, "z"],
  ]);
});

test.each([
  ["a) oak,b) elm,B", "elm"],
  ["(A) oak,(B) elm,(B) elm", "elm"],
  ["A. oak,B. elm,elm", "elm"],
  ["Mendel,C. Darwin,B", "C. Darwin"],
  ["0&deg;C,&quot;hot&quot; &amp; wet,B", '"hot" & wet'],
  ["&lt;,&gt;,B", "&gt;"],
  ["x,`a &amp; b`,B", "`a &amp; b`"],
])("of the cells %s, the right answer reads %s", (cells, right) => {
  expect(questions(`question,A,B,answer\nQ,${cells}`)[0].right.en).toBe(right);
});

const orderWith = (last) => questions(`question;A;B;C;answer\nQ;oak;elm;${last};B`)[0].order?.map(({ en }) => en);

test.each([
  "Both A and B",
  "A or B",
  "Only A",
  "None of the above",
  "Todas as anteriores",
  "Nenhuma das alternativas acima",
  "N.D.A.",
  "As alternativas A e B estão corretas",
  "The first two",
])("a question with the alternative %j keeps its order", (last) =>
  expect(orderWith(last)).toEqual(["oak", "elm", last]),
);

test.each([
  "Vitamins A and C",
  "C",
  "Answer a question",
  "A resposta é lenta",
  "All values above zero",
  "The first item",
])("a question with the alternative %j is shuffled", (last) => expect(orderWith(last)).toBeUndefined());

test("with no letters, “none of the above” comes last and the right answer is not given away", () => {
  const orders = ["oak,None of the above,elm", "None of the above,oak,elm"].map((cells) =>
    questions(`${HEADER}\nQ,${cells}`)[0].order.map(({ en }) => en),
  );
  expect(orders).toEqual(Array(2).fill(["elm", "oak", "None of the above"]));
});

function advice(name, file) {
  return readContentFile(name, Buffer.from(file)).problems.map(({ line, message, suggestion }) =>
    [line, english.show(message), english.show(suggestion)].join(" "),
  );
}

test("a choice is listed in the reader's language", () => {
  expect(advice("bank.csv", `${HEADER},level\nQ,a,b,c,d,brutal`)[0]).toContain("easy, medium or hard");
  expect(advice("world.yaml", "extends: campo\ncrops:\n  cenoura:\n    seasons: [monsoon]\n")[0]).toContain(
    "verao (summer)",
  );
});

test.each([
  ["exam.txt", "Tallest?\nA. Oak\nB. Elm\nANSWER: A\n"],
  ["exam.txt", "::T1:: Tallest? {=Oak ~Elm}"],
  ["exam.json", '{"results":[{"id":1,"question":"Tallest?","correct_answer":"Oak"}]}'],
  ["exam.xml", "<quiz><question/></quiz>"],
])("%s in a foreign form is pointed to both templates (%#)", (name, file) => {
  expect(advice(name, file)).toEqual([expect.stringMatching(/neither a world.*for a world.*spreadsheet/)]);
});

test.each([
  '{\n  // mine\n  "extends": "campo"\n}',
  '{\n  /* mine */\n  "extends": "campo"\n}',
  '{\n  "extends": "campo", // mine\n  "kit": {}\n}',
])("a comment in JSON is named by its line (%#)", (file) => {
  expect(advice("world.json", file)).toEqual([expect.stringMatching(/^2 .*mine/)]);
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
  expect(readBank("bank.yaml", Buffer.from(yaml.replace(", d", ", d, e, f"))).problems).toMatchObject([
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
