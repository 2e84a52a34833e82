import type { Prisma } from "../generated/prisma/client.ts";
import type { Account } from "../services/kernel/save.ts";
import { stampChanges } from "./changes.ts";
import { type Client, Conflict, type Database } from "./database.ts";
import { accountFrom } from "./load.ts";
import { type Range, readRange } from "./ranges.ts";
import { sqlOf } from "./statements.ts";

const ACCOUNTS = { table: "Account", columns: ["guildId", "userId", "version", "activeSaveId", "parts"] } as const;

/** Lets `change` edit the parts of some of a range's accounts, in two statements. Their campaigns are not loaded. */
export async function editAccounts(
  client: Client,
  database: Database,
  { range, userIds }: { readonly range: Range; readonly userIds: Pick<ReadonlySet<string>, "has" | "size"> },
  change: (account: Account) => void,
): Promise<void> {
  if (userIds.size === 0) return;
  const { dialect } = database;
  const rows = await readRange<Prisma.AccountModel>(client, dialect, ACCOUNTS, range);
  const changes = rows
    .filter(({ userId }) => userIds.has(userId))
    .flatMap((row) => {
      const stored = accountFrom(row, []);
      const draft = { ...stored };
      change(draft);
      return stampChanges(stored, draft);
    });
  const [update] = changes[0] ?? [];
  if (!update) return;
  const cells = changes.map(([, row]) => row);
  const touched = await database.runPrepared(client, sqlOf(update, dialect.jsonRows), cells);
  if (touched !== changes.length) throw new Conflict("An account changed since it was read");
}
