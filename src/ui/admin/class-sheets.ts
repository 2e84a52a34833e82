// A class's results as spreadsheets.
import { setImmediate as nextTurn } from "node:timers/promises";
import { stringify } from "csv-stringify/sync";
import { mentionOf } from "../../content/phrase.ts";
import type { Translator } from "../../content/translator.ts";
import type { Gradebook } from "../../services/arena/gradebook.ts";
import { type Mark, NO_MARK, shareOf, subjectsOf } from "../../services/arena/marks.ts";
import { subjectName } from "../arena/pieces.ts";
import type { Attachment } from "../screen.ts";

type Cells = (string | number)[];

const ROWS_PER_STEP = 250;
/** Under Discord's 10 MB for a message's files. */
const MAX_STUDENTS = 30_000;

/** A spreadsheet runs "=1+1" and turns "007" into 7, unless an apostrophe comes first. */
function asText(words: string): string {
  return /^[\p{L}<]|^$/u.test(words) ? words : `'${words}`;
}

/** Written a few rows at a time, so that a large class holds up nobody's game. */
async function sheet<Item>(
  t: Translator,
  headings: Cells,
  items: readonly Item[],
  cellsOf: (item: Item) => Cells,
): Promise<string> {
  const options = { delimiter: t("class.sheet.delimiter"), quoted_string: true, cast: { string: asText } };
  let text = stringify([headings], { ...options, bom: true });
  for (let at = 0; at < items.length; at += ROWS_PER_STEP) {
    text += stringify(items.slice(at, at + ROWS_PER_STEP).map(cellsOf), options);
    await nextTurn();
  }
  return text;
}

function percent(mark: Mark | undefined): number | string {
  return mark?.answers ? Math.round(100 * shareOf(mark)) : "";
}

export async function classSheets(gradebook: Gradebook, t: Translator): Promise<Attachment[]> {
  const subjects = subjectsOf(gradebook.bank);
  const markHeadings = [t("class.sheet.answers"), t("class.sheet.right"), t("class.sheet.percent")];
  const markCells = (mark: Mark): Cells => [mark.answers, mark.right, percent(mark)];
  const students = await sheet(
    t,
    [
      t("class.sheet.name"),
      "Discord",
      t("class.sheet.met"),
      ...markHeadings,
      ...subjects.map((subject) => `${t.show(subjectName(subject))} (%)`),
    ],
    gradebook.students().slice(0, MAX_STUDENTS),
    // As a mention, since a spreadsheet would round a bare id.
    ({ name, userId, questionsMet, total, bySubject }) => [
      name,
      t.show(mentionOf("user", userId)),
      questionsMet,
      ...markCells(total),
      ...subjects.map(({ id }) => percent(bySubject.get(id))),
    ],
  );
  const questions = await sheet(
    t,
    [t("class.sheet.question"), t("class.sheet.rightAnswer"), t("class.sheet.subject"), ...markHeadings],
    [...gradebook.bank.values()],
    (question) => [
      t.show(question.text),
      t.show(question.right),
      question.subject ? t.show(subjectName(question.subject)) : "",
      ...markCells(gradebook.byQuestion.get(question) ?? NO_MARK),
    ],
  );
  return [
    { name: t("class.sheet.studentsFile"), data: students },
    { name: t("class.sheet.questionsFile"), data: questions },
  ];
}
