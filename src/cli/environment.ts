import { readEnvFile } from "../hosting/env-file.ts";
import { readSettings, type Settings } from "../settings.ts";

/** The environment wins over `.env`. All of the file is put into it, since database drivers read it too. */
export function loadSettings(warn: (warning: string) => void = console.error): Settings {
  const { values, warnings } = readEnvFile(process.cwd());
  for (const warning of warnings) warn(warning);
  for (const [name, value] of Object.entries(values)) process.env[name] ??= value;
  return readSettings(process.env);
}
