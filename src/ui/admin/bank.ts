// What a teacher sees of a question bank before installing it.
import type { BankOffer } from "../../admin/uploads.ts";
import { type Question, questionFrom, type WrittenQuestion } from "../../content/arena/question.ts";
import type { FirstNumber } from "../../content/arena/stored-bank.ts";
import { joined, md, type Param, phrase } from "../../content/phrase.ts";
import type { Translator } from "../../content/translator.ts";
import { action } from "../action.ts";
import { shortened } from "../arena/wording.ts";
import { button, cancelButton, confirmRow } from "../common/buttons.ts";
import type { Attachment, Button, Field, Row, Screen } from "../screen.ts";
import { countsPhrase } from "./resets.ts";

/** Even with every character escaped, a sample fits in one field. */
const SHOWN = { question: 200, right: 100, wrong: 40 };

/** The first, the middle and the last. */
function samplesOf<T>(all: readonly T[]): T[] {
  const picked = [0, Math.floor(all.length / 2), all.length - 1];
  return all.filter((_, at) => picked.includes(at));
}

function sampleLines({ text, right, alternatives, order }: Question): Param[] {
  const listed = (order ?? [right, ...alternatives.filter((each) => each !== right)]).map((each) =>
    each === right ? md`✅ ${shortened(each, SHOWN.right)}` : md`❌ ${shortened(each, SHOWN.wrong)}`,
  );
  return [shortened(text, SHOWN.question), ...listed, ...(order ? [md`-# ${phrase("bank.preview.fixed")}`] : [])];
}

function sampleFields(questions: readonly WrittenQuestion[]): Field[] {
  return samplesOf([...questions.entries()]).map(([at, written]) => ({
    name: phrase("bank.preview.sample", { number: at + 1 }),
    lines: sampleLines(questionFrom(written)),
  }));
}

/** The same samples under both readings, taken from the questions on which they differ. */
function countingFields(questions: readonly WrittenQuestion[], fromZero: readonly WrittenQuestion[]): Field[] {
  const differing = questions.flatMap(({ text, right }, at) => {
    const other = fromZero[at]?.right;
    if (!other || other.pt === right.pt) return [];
    const lines = [
      shortened(text, SHOWN.question),
      md`${phrase("bank.preview.from", { first: 1 })}: ✅ ${shortened(right, SHOWN.right)}`,
      md`${phrase("bank.preview.from", { first: 0 })}: ✅ ${shortened(other, SHOWN.right)}`,
    ];
    return [{ name: phrase("bank.preview.sample", { number: at + 1 }), lines }];
  });
  return samplesOf(differing);
}

function answerKey(questions: readonly WrittenQuestion[], t: Translator): Attachment {
  const blocks = questions.map(({ text, right, wrong }, at) =>
    joined("\n", [md`${at + 1}. ${text}`, md`✅ ${right}`, ...wrong.map((each) => md`❌ ${each}`)]),
  );
  return { name: t("bank.preview.file"), data: `${blocks.map(t.show).join("\n\n")}\n` };
}

function countingRow(offer: number): Row {
  const install = (first: FirstNumber): Button => {
    const does = action("admin-contagem", { desde: first, oferta: offer });
    return button(undefined, phrase("bank.preview.installFrom", { first }), does, "danger");
  };
  return [install(1), install(0), cancelButton(offer)];
}

export function bankPreview(
  { bank: { questions, fromZero }, replaced, census, offer }: BankOffer,
  plain: Translator,
): Screen {
  const intro = [
    phrase("admin.bank.preview", { questions: questions.length, replaced }),
    phrase("admin.changes.affects", { counts: countsPhrase(census) }),
  ];
  if (fromZero) {
    return {
      tone: "warning",
      title: phrase("bank.preview.whichWay"),
      lines: [...intro, "", phrase("bank.preview.counting")],
      fields: countingFields(questions, fromZero),
      rows: [countingRow(offer)],
    };
  }
  return {
    tone: "warning",
    title: phrase("admin.bank.title"),
    lines: [...intro, "", phrase("bank.preview.check")],
    fields: sampleFields(questions),
    files: [answerKey(questions, plain)],
    rows: [confirmRow(phrase("admin.seed.install"), action("admin semear"), offer)],
  };
}
