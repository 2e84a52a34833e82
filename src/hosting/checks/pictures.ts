import { findCanvasProblem } from "../../pictures/canvas.ts";
import { type Diagnosis, ok, warning } from "./diagnosis.ts";

export function checkPictures(): Diagnosis {
  const problem = findCanvasProblem();
  if (!problem) return ok("They can be drawn.");
  return warning(`The game plays without them: ${problem}. Run "npm ci --include=optional" on this machine.`);
}
