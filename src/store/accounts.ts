import type { Account } from "../services/kernel/save.ts";
import { stampChanges } from "./changes.ts";
import { type Client, Conflict, type Dialect } from "./database.ts";
import { accountFrom } from "./load.ts";
import { sqlOf } from "./statements.ts";

/** Lets `change` edit the parts of some of a server's accounts, in two statements. Their campaigns are not loaded. */
export async function editAccounts(
  client: Client,
  { jsonRows }: Dialect,
  { guildId, userIds }: { readonly guildId: string; readonly userIds: string[] },
  change: (account: Account) => void,
): Promise<void> {
  if (userIds.length === 0) return;
  const rows = await client.account.findMany({ where: { guildId, userId: { in: userIds } } });
  const changes = rows.flatMap((row) => {
    const stored = accountFrom(row, []);
    const draft = { ...stored };
    change(draft);
    return stampChanges(stored, draft);
  });
  const [update] = changes[0] ?? [];
  if (!update) return;
  const cells = JSON.stringify(changes.map(([, row]) => row));
  const touched = await client.$executeRawUnsafe(sqlOf(update, jsonRows), cells);
  if (touched !== changes.length) throw new Conflict("An account changed since it was read");
}
