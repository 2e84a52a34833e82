import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { labels } from "../../support/valley.ts";
import { begin, confirm, file, openOffice } from "./office.ts";

const bank = (...rows) => file(["Question,A,B,C,D,E,Answer,Why", ...rows].join("\n"), "bank.csv");
const letters = (reply) => labels(reply).filter((label) => /^[A-E]$/.test(label));
const letterOf = (reply, words) => reply.text.match(new RegExp(`\\*\\*([A-E])\\)\\*\\* ${words}`))[1];
const rowsOf = ({ bytes }) => parse(bytes, { bom: true });

async function startBattle(student) {
  let reply = await student.command("arena");
  for (const button of ["New game", "Woman", "Medium", "Agilist"]) reply = await student.click(reply, button);
  reply = await student.submit(reply, {});
  for (const button of ["East", "East", "Battle", "Begin"]) reply = await student.click(reply, button);
  return reply;
}

async function lesson(...rows) {
  const office = await openOffice();
  await office.confirmed("admin semear", bank(...rows));
  const ana = await office.farmer({ locale: "en-US" });
  return { office, ana, question: await startBattle(ana) };
}

test("the preview shows the answers taken as right, and attaches them all", async () => {
  const { admin } = await openOffice();
  const rows = ["Boils at?,0&deg;C,100&deg;C,,,,B", ...["P", "Q", "R", "S"].map((text) => `${text}?,oak,elm,,,,A`)];
  const preview = await admin.command("admin semear", bank(...rows));
  expect(preview.text).toMatch(/Boils at\?\n✅ 100°C\n❌ 0°C[\s\S]*Q\?[\s\S]*S\?/);
  expect(String(preview.files[0].bytes)).toContain("2. P?\n✅ oak\n❌ elm");
  expect((await confirm(admin, preview)).text).toContain("5 questions");
});

test.each([
  [0, "elm"],
  [1, "oak"],
])("keys that fit both ways are installed as the teacher says: %i is A", async (first, right) => {
  const office = await openOffice();
  const preview = await office.admin.command("admin semear", bank("Tallest?,oak,elm,fir,,,1"));
  expect(preview.text).toMatch(/If 1 is A: ✅ oak\nIf 0 is A: ✅ elm/);
  await office.admin.click(preview, `Install: ${first} is A`);
  const [{ source }] = await office.rows("pack", { kind: "questions" });
  expect(JSON.parse(source)).toEqual({ questions: [expect.objectContaining({ right: { pt: right, en: right } })] });
});

test.each([
  ["oak,elm,fir,,", "ABC"],
  ["oak,elm,fir,ash,yew", "ABCDE"],
])("%s is played through a Tip to its explanation", async (cells, all) => {
  const { ana, question } = await lesson(`Tallest?,${cells},C,It is.`);
  expect(letters(question)).toEqual([...all]);
  const narrowed = await ana.click(question, "Tip ×1");
  expect(narrowed.text.match(/^\*\*[A-E]\)/gm)).toHaveLength(Math.max(2, all.length - 2));
  expect((await ana.click(narrowed, letterOf(narrowed, "fir"))).text).toMatch(/Right![\s\S]*fir[\s\S]*It is/);
});

test("a Tip cannot be spent on two alternatives", async () => {
  const { question } = await lesson("True?,yes,no,,,,A");
  expect(question.buttons.find(({ label }) => label === "Tip ×1").disabled).toBe(true);
  expect(question.text.match(/^\*\*[A-E]\)/gm)).toHaveLength(2);
});

test("a question that names letters keeps them, and its code is code while the rest stays text", async () => {
  const code = "```py\nif a_b:\n    print(2 * 3)\n```";
  const { ana, question } = await lesson(`"@everyone *Prints*?\n${code}",\`x_y\`,six,ten,two,Both A and B,E`);
  expect(question.text).toContain(`\\@everyone \\*Prints\\*?\n${code}\n\n**A)** \`x_y\`\n**B)** six\n**C)** ten`);
  expect((await ana.click(question, "E")).text).toMatch(/Right![\s\S]*```py/);
});

test("the class is counted by student through their campaigns, until a reset or an erasure", async () => {
  const { office, ana, question } = await lesson("=Tallest?,oak,elm,,,,A");
  await ana.click(question, letterOf(question, "elm"));
  await begin(ana, "Second");
  const view = () => office.admin.command("admin ver", { jogador: ana });
  expect((await view()).text).toContain("0/1 (0%)");
  const again = await startBattle(ana);
  await ana.click(again, letterOf(again, "oak"));
  const bia = office.user({ name: "Bia", locale: "en-US" });
  await begin(bia, '=1+1,"x"');
  const hers = await startBattle(bia);
  await bia.click(hers, letterOf(hers, "elm"));

  const open = () => office.admin.command("admin turma");
  const screen = await open();
  expect(screen.text).toMatch(/2 students.*1\/3[\s\S]*0\/1[\s\S]*1\/2[\s\S]*Hardest 1.*\n=Tallest\?\n✅ oak/);
  const [students, questions] = screen.files.map(rowsOf);
  expect(students.slice(1)).toEqual([
    [`'=1+1,"x"`, `<@${bia.id}>`, "1", "1", "0", "0"],
    [expect.stringContaining("Ana"), `<@${ana.id}>`, "1", "2", "1", "50"],
  ]);
  expect(questions[1]).toEqual(["'=Tallest?", "oak", "", "3", "1", "33"]);
  expect(String((await bia.command("exportar")).files[0].bytes)).toContain("arena-marks");

  await office.confirmed("apagar", {}, bia);
  expect((await open()).text).toContain("1 student*");
  await office.confirmed("admin resetar", { jogador: ana });
  expect((await open()).text).toContain("Nobody has answered");
});

test("a class too large for one step is counted whole, and one damaged record stops nobody's", async () => {
  const { office, ana, question } = await lesson("Tallest?,oak,elm,,,,A");
  await ana.click(question, letterOf(question, "oak"));
  const [[save], [marks]] = [await office.rows("save"), await office.rows("savePart", { name: "arena-marks" })];
  const saves = Array.from({ length: 300 }, (_, n) => ({ ...save, id: BigInt(n + 1), userId: String(n + 1) }));
  await office.bot.play.database.write(async (client) => {
    for (let at = 0; at < saves.length; at += 25) {
      const some = saves.slice(at, at + 25);
      await client.account.createMany({
        data: some.map(({ guildId, userId }) => ({ guildId, userId, version: 1, parts: "{}" })),
      });
      await client.save.createMany({ data: some });
      await client.savePart.createMany({
        data: some.map(({ id }) => ({ ...marks, saveId: id, json: id === 7n ? "{}" : marks.json })),
      });
    }
  });
  const screen = await office.admin.command("admin turma");
  expect(screen.text).toMatch(/300 students.*300\/300[\s\S]*270 more/);
  expect(rowsOf(screen.files[0])).toHaveLength(301);
});
