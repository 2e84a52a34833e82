import { LANGUAGES } from "../language.ts";
import { excerpt, type Finding, type ParsedFile, type Rejection, rejection, upToLimit } from "../packs/problem.ts";
import { schemaFindings } from "../packs/schema-findings.ts";
import { phrase } from "../phrase.ts";
import { namesLetters } from "./cross-references.ts";
import { bankSchema, LETTERS, MAX_ASKED_LENGTH, MAX_SUBJECTS, questionFrom, type WrittenQuestion } from "./question.ts";

function* unfitAlternatives({ text, right, wrong }: WrittenQuestion, index: number): Generator<Finding> {
  const alternatives = [right, ...wrong];
  for (const [at, alternative] of wrong.entries()) {
    const earlier = alternatives.slice(0, at + 1);
    const language = LANGUAGES.find((each) => earlier.some((other) => other[each] === alternative[each]));
    if (!language) continue;
    const message = phrase("bank.sameAlternative", { text: excerpt(alternative[language]) });
    yield { path: ["questions", index, "wrong", at], message };
  }
  const lengths = LANGUAGES.map((language) => [text, ...alternatives].map((words) => words[language]).join("").length);
  if (Math.max(...lengths) > MAX_ASKED_LENGTH) {
    yield { path: ["questions", index, "text"], message: phrase("bank.tooLong", { limit: MAX_ASKED_LENGTH }) };
  }
}

function* unfitOrder({ right, wrong, letter }: WrittenQuestion, index: number): Generator<Finding> {
  if (letter && LETTERS.indexOf(letter) > wrong.length) {
    yield { path: ["questions", index, "letter"], message: phrase("bank.unknownKey", { key: letter }) };
  }
  const referring = letter ? undefined : [right, ...wrong].find(namesLetters);
  if (!referring) return;
  const message = phrase("bank.noLetters", { text: excerpt(referring.pt) });
  yield { path: ["questions", index, "text"], message, suggestion: phrase("bank.fix.giveLetters") };
}

function* unfitQuestions(questions: readonly WrittenQuestion[]): Generator<Finding> {
  const keys = new Set<string>();
  const subjects = new Set<string>();
  for (const [index, written] of questions.entries()) {
    yield* unfitAlternatives(written, index);
    yield* unfitOrder(written, index);
    const { key, subject } = questionFrom(written);
    if (keys.has(key)) yield { path: ["questions", index, "text"], message: phrase("bank.sameQuestion") };
    keys.add(key);
    const isNewSubject = subject && !subjects.has(subject.id);
    if (isNewSubject) subjects.add(subject.id);
    if (isNewSubject && subjects.size === MAX_SUBJECTS + 1) {
      yield { path: ["questions", index, "subject"], message: phrase("bank.tooManySubjects", { limit: MAX_SUBJECTS }) };
    }
  }
}

/** The schema lists the stored ids, which are Portuguese, where a teacher may write either language. */
function withOwnWords(finding: Finding): Finding {
  return finding.path.at(-1) === "difficulty" ? { ...finding, suggestion: phrase("bank.fix.difficulty") } : finding;
}

export function checkBank(file: ParsedFile): { ok: true; questions: WrittenQuestion[] } | Rejection {
  const { data, error } = bankSchema.safeParse(file.data);
  const findings = data ? unfitQuestions(data.questions) : schemaFindings(bankSchema, file.data, error.issues);
  const problems = [...file.slips, ...upToLimit(findings).map(withOwnWords).map(file.locate)];
  return data && problems.length === 0 ? { ok: true, questions: data.questions } : rejection(problems);
}
