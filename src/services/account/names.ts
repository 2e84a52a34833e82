import { refuse } from "../kernel/refusal.ts";

export const MAX_NAME_LENGTH = 32;

const VISIBLE = /[^\p{Z}\p{C}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** Something a player typed, on one line and without stray spaces. Any script is welcome. */
export function cleanName(typed: string, maxLength = MAX_NAME_LENGTH): string {
  const name = typed
    .normalize("NFC")
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, " ")
    .trim();
  if (!VISIBLE.test(name) || [...name].length > maxLength) refuse("badName", { max: maxLength });
  return name;
}
