// Runs before the tests, and again before each rerun, so that none of them sees content that has since been edited.
import { execFileSync } from "node:child_process";

function compile() {
  execFileSync(process.execPath, ["--import", "tsx", "scripts/generate-content.ts"], { stdio: "inherit" });
}

export default function setup(project) {
  compile();
  project.onTestsRerun(compile);
}
