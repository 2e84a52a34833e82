/** What one check found. Short of "ok", the text also says how to put it right. */
export interface Diagnosis {
  readonly level: "ok" | "warning" | "failure";
  readonly text: string;
}

export const ok = (text: string): Diagnosis => ({ level: "ok", text });
export const warning = (text: string): Diagnosis => ({ level: "warning", text });
export const failure = (text: string): Diagnosis => ({ level: "failure", text });
