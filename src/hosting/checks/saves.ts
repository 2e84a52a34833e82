// Whether this release can read all that is stored: every part of every save, and every world pack.
import { existsSync } from "node:fs";
import { prettifyError, ZodError } from "zod";
import { loadStoredPack, parsePack } from "../../content/packs/stored-pack.ts";
import { isReadable } from "../../services/kernel/parts.ts";
import type { StoredPack } from "../../services/kernel/server.ts";
import { readableParts } from "../../store/accounts.ts";
import { scanTable } from "../../store/scan.ts";
import { loadCommands } from "../../ui/registry.ts";
import { databaseFile } from "../modes.ts";
import { type Diagnosis, ok, warning } from "./diagnosis.ts";

/** Release 0.2.0 renamed a part that it could not read to `damaged.<name>.<instant>`. */
const SET_ASIDE = /^damaged\.(.+)\.\d+$/;

const CAUSE_LENGTH = 200;

type Findings = Map<string, { count: number; example: string }>;

function note(tally: Findings, name: string, example: string): void {
  tally.set(name, { count: (tally.get(name)?.count ?? 0) + 1, example });
}

function listed(tally: Findings): string {
  return [...tally].map(([name, { count, example }]) => `${name} (${count}, such as ${example})`).join(", ");
}

async function partProblems(url: string): Promise<string[]> {
  // A feature declares its parts as it is loaded.
  await loadCommands();
  const [unreadable, setAside]: [Findings, Findings] = [new Map(), new Map()];
  const check = (name: string, json: string, owner: string): void => {
    const formerName = SET_ASIDE.exec(name)?.[1];
    if (formerName) note(setAside, formerName, owner);
    else if (!isReadable(name, json)) note(unreadable, name, owner);
  };
  await scanTable<{ saveId: number; name: string; json: string }>(url, "SavePart", ({ saveId, name, json }) =>
    check(name, json, `save ${saveId}`),
  );
  await scanTable<{ guildId: string; userId: string; parts: string }>(url, "Account", ({ guildId, userId, parts }) => {
    const owner = `user ${userId} in server ${guildId}`;
    const readable = readableParts(parts);
    if (!readable) return note(unreadable, "a whole account", owner);
    for (const [name, part] of Object.entries(readable)) check(name, JSON.stringify(part), owner);
  });
  const problems: string[] = [];
  if (unreadable.size > 0) {
    problems.push(
      `Unreadable parts: ${listed(unreadable)}. They are kept, and their features are unavailable to those players. Upgrade, or report this.`,
    );
  }
  if (setAside.size > 0) {
    problems.push(
      `Parts that release 0.2.0 set aside: ${listed(setAside)}. They are kept; docs/admin.md says how to put one back.`,
    );
  }
  return problems;
}

async function packProblems(url: string): Promise<string[]> {
  const problems: string[] = [];
  await scanTable<StoredPack & { guildId: string }>(url, "Pack", ({ guildId, kind, id, source, retired, parsed }) => {
    try {
      // The database may not have been upgraded yet.
      if (kind === "world") loadStoredPack({ parsed: parsed ?? parsePack(source), retired });
    } catch (error) {
      const cause = (error instanceof ZodError ? prettifyError(error) : (error as Error).message)
        .replace(/\s+/g, " ")
        .slice(0, CAUSE_LENGTH);
      problems.push(
        `The world "${id}" of server ${guildId} cannot be opened (${cause}). Its admins must send it again.`,
      );
    }
  });
  return problems;
}

/** A warning, since the bot runs and everything else can be played. */
export async function checkSaves(url: string): Promise<Diagnosis> {
  const file = databaseFile(url);
  if (file && !existsSync(file)) return ok("There are none yet.");
  const problems = [...(await partProblems(url)), ...(await packProblems(url))];
  return problems.length > 0 ? warning(problems.join(" ")) : ok("Every save and world can be read.");
}
