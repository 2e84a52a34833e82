import type { Translator } from "../content/translator.ts";

/** Room for the line that counts what was left out. */
const OMISSION_LENGTH = 30;

export function clip(text: string, maxLength: number): string {
  // Never through the middle of a surrogate pair, nor after the backslash of an escape.
  return text.length <= maxLength ? text : `${text.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$|\\+$/, "")}…`;
}

/** As many whole lines as fit, then a count of the rest. */
export function fitLines(lines: readonly string[], maxLength: number, t: Translator): string {
  const whole = lines.join("\n");
  if (whole.length <= maxLength) return whole;
  let room = maxLength - OMISSION_LENGTH;
  const fitting = lines.findIndex((line) => {
    room -= line.length + 1;
    return room < 0;
  });
  const kept =
    fitting === 0 ? [clip(lines[0] ?? "", Math.max(1, maxLength - OMISSION_LENGTH))] : lines.slice(0, fitting);
  const omitted = lines.length - kept.length;
  if (omitted > 0) kept.push(t("andMore", { count: omitted }));
  return kept.join("\n");
}
