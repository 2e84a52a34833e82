export const FENCE = "```";

/** A fenced block, or a span between single backticks. Stray backticks match neither, and so stay plain text. */
const CODE = /((?<!`)(?:```(?!`)(?:(?!```)[\s\S])+```|`[^`\n]+`)(?!`))/;

export function hasCode(text: string): boolean {
  return CODE.test(text);
}

/** A text's prose and code in order, the code with its backticks. */
export function splitCode(text: string): { words: string; isCode: boolean }[] {
  return text.split(CODE).map((words, index) => ({ words, isCode: index % 2 === 1 }));
}
