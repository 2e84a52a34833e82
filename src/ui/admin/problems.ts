import type { Problem } from "../../content/packs/problem.ts";
import { md, type Param, phrase } from "../../content/phrase.ts";
import type { Translators } from "../../content/translators.ts";
import { dotted } from "../common/status.ts";
import { clip } from "../fit.ts";
import { compact, type Optional, type Screen } from "../screen.ts";
import { BANK_TEMPLATE, TEMPLATE } from "./buttons.ts";

/** What an embed's description holds, less the lines around the list. */
const ROOM = 3500;

/** Nothing for the whole file, or for a spreadsheet, whose messages name their own row. */
function placeOf({ line, path }: Problem): Optional<Param> {
  const parts = compact([
    line !== undefined && phrase("admin.problems.line", { line: String(line) }),
    path !== "" && path,
  ]);
  return parts.length > 0 && dotted(...parts);
}

/** All of them at once: in the message if they fit, and otherwise in a file too. */
export function problemsScreen(fileName: string, problems: readonly Problem[], { rich, plain }: Translators): Screen {
  const listed = problems.map((problem) => {
    const place = placeOf(problem);
    const told = place ? md`❌ **${place}**\n${problem.message}` : md`❌ ${problem.message}`;
    return problem.suggestion ? md`${told}\n💡 ${problem.suggestion}` : told;
  });
  const fits = listed.map(rich.show).join("\n").length <= ROOM;
  const asText = problems.map((problem) => {
    const parts = compact([placeOf(problem), problem.message, problem.suggestion]);
    return `${parts.map(plain.show).join("\n  ")}\n`;
  });
  return {
    tone: "danger",
    title: phrase("admin.problems.title", { count: problems.length, file: clip(fileName, 60) }),
    lines: [phrase("admin.problems.intro"), !fits && phrase("admin.restAttached"), "", ...listed],
    files: fits ? [] : [{ name: `${plain("admin.problems.fileName")}.txt`, data: asText.join("\n") }],
    rows: [[TEMPLATE, BANK_TEMPLATE]],
  };
}
