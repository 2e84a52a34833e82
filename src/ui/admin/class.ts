import { md, phrase } from "../../content/phrase.ts";
import type { Gradebook } from "../../services/arena/gradebook.ts";
import { scorePhrase } from "../arena/marks.ts";
import { shortened } from "../arena/wording.ts";
import type { Attachment, Screen } from "../screen.ts";
import { ADMIN_MENU, PLAYER_MENU } from "./buttons.ts";

const STUDENTS_SHOWN = 30;
const QUESTIONS_SHOWN = 5;
const QUESTION_LENGTH = 120;

export function classScreen(gradebook: Gradebook, sheets: readonly Attachment[]): Screen {
  const students = gradebook.students();
  const title = phrase("class.title");
  const bank = phrase("class.bank", { questions: gradebook.bank.size });
  if (students.length === 0) return { title, lines: [bank, phrase("class.empty")], rows: [[ADMIN_MENU]] };
  return {
    title,
    lines: [
      bank,
      phrase("class.summary", { students: students.length, score: scorePhrase(gradebook.total) }),
      "",
      ...students.slice(0, STUDENTS_SHOWN).map(({ name, total }) => md`${name} · ${scorePhrase(total)}`),
      students.length > STUDENTS_SHOWN && phrase("class.more", { more: students.length - STUDENTS_SHOWN }),
    ],
    fields: gradebook
      .hardest()
      .slice(0, QUESTIONS_SHOWN)
      .map(([question, mark], at) => ({
        name: phrase("class.hardest", { place: at + 1, score: scorePhrase(mark) }),
        lines: [shortened(question.text, QUESTION_LENGTH), md`✅ ${shortened(question.right, QUESTION_LENGTH)}`],
      })),
    files: sheets,
    rows: [PLAYER_MENU, [ADMIN_MENU]],
  };
}
