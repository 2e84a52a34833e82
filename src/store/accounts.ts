import type { Prisma } from "../generated/prisma/client.ts";
import { type PartHolder, StoredPart } from "../services/kernel/parts.ts";
import { NOTHING } from "../services/kernel/save.ts";
import { type Client, Conflict, type Database } from "./database.ts";
import { type Range, readRange } from "./ranges.ts";
import { sqlOf } from "./statements.ts";
import { ACCOUNT } from "./tables.ts";

const ACCOUNTS = { table: "Account", columns: ["userId", "version", "parts"] } as const;
const UPDATE_PARTS = {
  verb: "update",
  table: { ...ACCOUNT, columns: { version: "INTEGER", parts: "TEXT" } },
  guarded: true,
} as const;

interface PartEdit {
  readonly range: Range;
  readonly userIds: Pick<ReadonlySet<string>, "has" | "size">;
  readonly part: string;
  /** `holder` has that part alone. */
  change(holder: PartHolder, userId: string): void;
}

/** For work on many accounts, which one damaged row must not stop. `doctor` reports that row. */
export function readableParts(json: string): Record<string, unknown> | undefined {
  try {
    const parts = JSON.parse(json);
    return parts instanceof Object && !Array.isArray(parts) ? parts : undefined;
  } catch {
    return undefined;
  }
}

/** Edits one part of some of a range's accounts, in two statements. Their campaigns are not loaded. */
export async function editAccounts(client: Client, database: Database, edit: PartEdit): Promise<void> {
  const { range, userIds, part, change } = edit;
  if (userIds.size === 0) return;
  const stored = await readRange<Prisma.AccountModel>(client, database.dialect, ACCOUNTS, range);
  const rows = stored.flatMap(({ userId, version, parts: json }) => {
    const parts = userIds.has(userId) && readableParts(json);
    if (!parts) return [];
    const held = parts[part];
    const holder: PartHolder = {
      parts: held === undefined ? NOTHING : new Map([[part, new StoredPart(JSON.stringify(held))]]),
    };
    change(holder, userId);
    parts[part] = holder.parts.get(part);
    return [[range.guildId, userId, version + 1, JSON.stringify(parts)]];
  });
  const touched = await database.runPrepared(client, sqlOf(UPDATE_PARTS, database.dialect.jsonRows), rows);
  if (touched !== rows.length) throw new Conflict("An account changed since it was read");
}
