import { readEnvFile } from "../hosting/env-file.ts";
import { readSettings, type Settings, unwrap } from "../settings.ts";

/** The environment wins over `.env`, unless its value is empty. All of the file is put into it, since database drivers read it too. */
export function loadSettings(warn: (warning: string) => void = console.error): Settings {
  const { values, warnings } = readEnvFile(process.cwd());
  for (const warning of warnings) warn(warning);
  for (const [name, value] of Object.entries(values)) if (!unwrap(process.env[name])) process.env[name] = value;
  return readSettings(process.env);
}
