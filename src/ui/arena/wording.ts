// A question's own words, which a battle and a teacher's preview show alike.
import { LETTERS } from "../../content/arena/question.ts";
import { FENCE, hasCode } from "../../content/code.ts";
import { inBothLanguages, type Text } from "../../content/language.ts";
import { md, type Param } from "../../content/phrase.ts";
import { clip } from "../fit.ts";

export function letterAt(position: number): string {
  return LETTERS[position] ?? "";
}

export function worded(text: Text): Param {
  return { withCode: text };
}

/** In bold, unless that would run over code. */
export function stressed(text: Text): Param {
  return hasCode(text.pt) || hasCode(text.en) ? worded(text) : md`**${text}**`;
}

/** The start of a text. A block of code that the cut leaves open is closed. */
export function shortened(text: Text, length: number): Param {
  return worded(
    inBothLanguages((language) => {
      const start = clip(text[language], length);
      const isOpen = start !== text[language] && start.split(FENCE).length % 2 === 0;
      return isOpen ? `${start}\n${FENCE}` : start;
    }),
  );
}

export function alternativeLine(text: Text, position: number): Param {
  return md`**${letterAt(position)})** ${worded(text)}`;
}
