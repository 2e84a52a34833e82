import type { Installed, UploadPreview } from "../../admin/uploads.ts";
import type { Language } from "../../content/language.ts";
import { TRANSLATORS } from "../../content/translators.ts";
import type { Screen } from "../screen.ts";
import { bankPreview } from "./bank.ts";
import { changesDone, changesPreview } from "./changes.ts";
import { problemsScreen } from "./problems.ts";
import { bankInUseScreen } from "./worlds.ts";

export function uploadScreen(fileName: string, preview: UploadPreview, language: Language): Screen {
  if ("problems" in preview) return problemsScreen(fileName, preview.problems, TRANSLATORS[language]);
  return "bank" in preview ? bankPreview(preview, TRANSLATORS[language].plain) : changesPreview(preview);
}

export function installedScreen(installed: Installed): Screen {
  return "world" in installed ? changesDone(installed) : bankInUseScreen(installed.questions);
}
