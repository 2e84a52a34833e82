import { findCanvasProblem } from "../../pictures/canvas.ts";
import { ok, type Verdict, warning } from "./verdict.ts";

export function checkPictures(): Verdict {
  const problem = findCanvasProblem();
  if (!problem) return ok("They can be drawn.");
  return warning(`The game plays without them: ${problem}. Run "npm ci --include=optional" on this machine.`);
}
