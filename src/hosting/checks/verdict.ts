/** What one check found. Short of "ok", the text also says how to put it right. */
export interface Verdict {
  readonly level: "ok" | "warning" | "failure";
  readonly text: string;
}

export const ok = (text: string): Verdict => ({ level: "ok", text });
export const warning = (text: string): Verdict => ({ level: "warning", text });
export const failure = (text: string): Verdict => ({ level: "failure", text });
