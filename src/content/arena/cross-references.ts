// Words that point at alternatives by letter or position, and would point elsewhere after a shuffle.
import type { Text } from "../language.ts";
import { fold } from "../lookup.ts";

const NOUN = "(?:alternativas?|opcao|opcoes|letras?|respostas?|alternatives?|options?|letters?|answers?|choices?)";
/** "Option B", but not "a resposta é certa" or "answer a question": the letter ends a clause or stands before a verb. */
const NAMED_LETTER = new RegExp(`\\b${NOUN} \\(?(?:[b-d]\\b|[ae](?=[).,:;]|$| (?:e|ou|esta|and|or|is)\\b))`);
/** "Both A and B", "Somente A e C estão corretas". */
const LETTER_LIST =
  /^(?:(?:both|only|either|neither|ambas|tanto|apenas|somente|so|nem|as) )*\(?[a-e]\)?(?:(?:,|,? (?:and|or|nor|e|ou|nem|quanto|&)) \(?[a-e]\)?)+(?: (?:only|apenas|are|estao|sao)\b.*)?\.?$/;
const ONE_LETTER = /^(?:(?:only|apenas|somente|so) (?:a )?\(?[a-e]\)?|\(?[a-e]\)? only)\.?$/;
const ORDINAL =
  /\b(?:primeira|segunda|terceira|ultima|first|second|third|last)s? (?:two |duas )?(?:alternativ|opc|option|choice)|^(?:the (?:first|last) (?:two|three)|as (?:duas|tres) (?:primeiras|ultimas))\.?$/;
const ABOVE =
  /\b(?:all|none|both|any|neither|todas|todos|nenhuma|nenhum|ambas)\b(?: \w+){0,3} (?:above|below|preceding|previous|anteriores|acima|abaixo)(?:\.?$| (?:are|is|estao?|sao|e)\b)|^n\.? ?d\.? ?a\.?$|^(?:all|none) of these\.?$/;

function says({ pt, en }: Text, patterns: readonly RegExp[]): boolean {
  return [pt, en].map(fold).some((words) => patterns.some((pattern) => pattern.test(words)));
}

/** Whether an alternative makes sense only in the order that its author wrote them. */
export function namesLetters(alternative: Text): boolean {
  return says(alternative, [NAMED_LETTER, LETTER_LIST, ONE_LETTER, ORDINAL]);
}

/** The same, or "none of the above", which only has to come last. */
export function namesOthers(alternative: Text): boolean {
  return namesLetters(alternative) || says(alternative, [ABOVE]);
}
