import { z } from "zod";
import { StartupError } from "./startup-error.ts";

// People in Brazil write a half as 0,5.
const number = z.string().transform((given) => Number(given.replace(",", ".")));
// Digits only, or a thousand written as 1.000 would be read as 1.
const digits = z.string().regex(/^\d+$/).transform(Number);
const whole = (min: number, max: number): z.ZodType<number> => digits.pipe(z.int().min(min).max(max));
const webAddress = z.url({ protocol: /^https?$/ }).transform((url) => url.replace(/\/+$/, ""));
const port = whole(0, 65_535);
const listeningAddress = z.string().default("127.0.0.1").describe("an address to listen on");
const oneOf = <const T extends string>(...words: T[]): z.ZodType<T> => z.string().toLowerCase().pipe(z.enum(words));

/** Each setting, described as it completes the sentence "NAME must be …". */
const schema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ""))
    .pipe(z.string().regex(/^[\x21-\x7e]+$/))
    .optional()
    .describe("the bot's token, with no spaces"),
  DATABASE_URL: z
    .string()
    .regex(/^(file:|postgres(ql)?:\/\/).+$/)
    .optional()
    .describe("file:PATH or postgresql://…, with / between folders"),
  GAME_SPEED: number.pipe(z.number().gt(0).max(1000)).default(1).describe("a number above 0 and up to 1000"),
  DISCORD_API_URL: webAddress.default("https://discord.com/api").describe("an http or https address"),
  SHARD_COUNT: whole(1, 100_000).optional().describe("a whole number from 1"),
  SHARD_IDS: z
    .string()
    .transform((list) => list.split(/\s*,\s*/))
    .pipe(z.array(digits).transform((ids) => [...new Set(ids)]))
    .optional()
    .describe("shard numbers separated by commas"),
  PUBLIC_URL: webAddress.optional().describe("an http or https address"),
  PUBLIC_PORT: port.default(8080).describe("a port number"),
  PUBLIC_HOST: listeningAddress,
  EMOJIS: oneOf("sprites", "unicode").default("sprites").describe("sprites or unicode"),
  BACKUP_HOURS: number.pipe(z.number().min(0)).default(24).describe("the hours between backups, or 0 for none"),
  BACKUP_KEEP: whole(1, 10_000).default(7).describe("a whole number from 1, in digits only"),
  METRICS_PORT: port.optional().describe("a port number"),
  METRICS_HOST: listeningAddress,
  SANDBOX_PORT: port.optional().describe("a port number"),
  LOG_LEVEL: oneOf("debug", "info", "warn", "error", "silent")
    .default("info")
    .describe("debug, info, warn, error or silent"),
  NODE_ENV: z.string().toLowerCase().optional(),
});

export type Settings = Readonly<z.output<typeof schema>>;

export const SETTING_NAMES: readonly string[] = Object.keys(schema.shape);

/** These may hold a password, so a complaint never repeats them. */
const SECRETS = ["DISCORD_TOKEN", "DATABASE_URL"];

/** Docker's `--env-file` and Windows' `set` pass quotes on. An empty value is the same as none. */
export function unquote(value = ""): string | undefined {
  return value.replace(/^\s*(["'])(.*)\1\s*$/, "$2").trim() || undefined;
}

/** Each of these would be taken as part of a name, and open some other database than the one that was meant. */
const DATABASE_URL_SLIPS: readonly (readonly [RegExp, string])[] = [
  [/\s#/, 'a "# comment". Put that on a line of its own'],
  [/^file:.*\?/, '"?" and options, which SQLite does not take. Remove them'],
  [/^file:(~[\\/]|.*\$[{A-Z]|.*%[A-Z_]{3,}%)/, "a ~ or a variable, which is not expanded. Write the path in full"],
  [/^file:.*%[\dA-F]{2}/, "a %-encoded character. Write the path as it is, spaces included"],
  [/^file:(\s|\/\/[^/])/, 'a space or "//" after "file:". Remove it'],
  [/^file:('|.*["“”])/, "a quotation mark in its path. Put quotes around the whole value, or use none"],
  [/^file:.*([;,]$|\s(;|\/\/|\w+=))/, "punctuation, a remark or another setting after its path. Remove that"],
  [/^file:.*\p{Cf}/u, "an invisible character, which came along when it was pasted. Type it again"],
  [/^file::memory:/, '":memory:", which would keep no save. Name a file'],
];

function refuseSlips(databaseUrl = ""): void {
  const [, slip] = DATABASE_URL_SLIPS.find(([pattern]) => pattern.test(databaseUrl)) ?? [];
  if (!slip) return;
  const rename = databaseUrl.startsWith("file:")
    ? " If a game was saved under that odd name, rename its files too."
    : "";
  throw new StartupError(`DATABASE_URL has ${slip}.${rename}`);
}

export function readSettings(environment: Readonly<Record<string, string | undefined>>): Settings {
  const given = Object.fromEntries(SETTING_NAMES.map((name) => [name, unquote(environment[name])]));
  refuseSlips(given.DATABASE_URL);
  const { data: settings, error } = schema.safeParse(given);
  if (error) {
    const name = String(error.issues[0]?.path[0]) as keyof Settings;
    const value = SECRETS.includes(name) ? "" : `, not ${JSON.stringify(given[name])}`;
    throw new StartupError(`${name} must be ${schema.shape[name].description}${value}.`);
  }
  if (settings.SHARD_IDS?.some((id) => id >= (settings.SHARD_COUNT ?? 0))) {
    throw new StartupError("SHARD_IDS needs SHARD_COUNT, and each id must be below it.");
  }
  return settings;
}
