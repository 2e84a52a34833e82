import type { RunOptions } from "../../src/play/play.ts";
import { Play } from "../../src/play/play.ts";
import { takeOutboxes } from "../../src/play/posts.ts";
import type { Outcome } from "../../src/services/kernel/attempt.ts";
import { type Session, TYPED } from "../../src/services/kernel/game.ts";
import { clearNotices } from "../../src/services/kernel/notices.ts";
import { type Account, draftOf, newAccount, type PlayerKey } from "../../src/services/kernel/save.ts";
import { runRule } from "../../src/services/night/run-rule.ts";
import { type RowChange, stampChanges } from "../../src/store/changes.ts";
import type { Client } from "../../src/store/database.ts";
import { accountFrom, saveFrom, WHOLE_SAVE } from "../../src/store/load.ts";
import { outgoingRows } from "../../src/store/outbox.ts";

type Model = Record<"create" | "update" | "upsert" | "deleteMany", (query: object) => Promise<unknown>>;

/** One typed Prisma call for one row. */
function writeRow(client: Client, [{ verb, table }, cells]: RowChange): Promise<unknown> {
  const model = client[table.name.replace(/^./, (initial) => initial.toLowerCase()) as "save"] as unknown as Model;
  const keyNames = Object.keys(table.key);
  const key = Object.fromEntries(keyNames.map((name, index) => [name, cells[index]]));
  if (verb === "delete") return model.deleteMany({ where: key });
  const data = Object.fromEntries(
    Object.keys(table.columns).map((name, index) => [name, cells[keyNames.length + index]]),
  );
  const where = keyNames.length > 1 ? { [keyNames.join("_")]: key } : key;
  if (verb === "insert") return model.create({ data: { ...key, ...data } });
  return verb === "update"
    ? model.update({ where, data })
    : model.upsert({ where, create: { ...key, ...data }, update: data });
}

async function read(client: Client, player: PlayerKey): Promise<Account> {
  const { guildId, userId } = player;
  const include = { saves: { where: { resetId: null }, include: WHOLE_SAVE } };
  const row = await client.account.findUnique({ where: { guildId_userId: { guildId, userId } }, include });
  return row ? accountFrom(row, row.saves.map(saveFrom)) : newAccount(player);
}

/** The usual way: each command reads its save and writes the rows that changed, in one durable transaction of its own. */
export class UsualPlay extends Play {
  override async run<Result>(
    players: readonly PlayerKey[],
    rule: (...sessions: Session[]) => Result,
    options: RunOptions = {},
  ): Promise<Outcome<Result>> {
    const server = await this.servers.get(players[0]?.guildId ?? "");
    let outbox: ReturnType<typeof takeOutboxes> = [];
    const committed = await this.database.write(async (client) => {
      const stored: Account[] = [];
      for (const player of players) stored.push(await read(client, player));
      const outcome = runRule(
        stored.map((account) => this.open(account, server, this.steadyNow(), options.trigger ?? TYPED)),
        rule,
      );
      outbox = takeOutboxes(outcome.sessions);
      for (const [index, { account }] of outcome.sessions.entries()) {
        // Notices count as shown in the same transaction, so that no command takes two.
        const written = draftOf(account);
        for (const save of written.saves) clearNotices(save, Number.POSITIVE_INFINITY);
        for (const row of stampChanges(stored[index] as Account, written)) await writeRow(client, row);
      }
      for (const row of outbox.flatMap((sent) => outgoingRows(...sent))) await writeRow(client, row);
      if (!outcome.refusal) await options.alongside?.(client);
      return outcome;
    });
    await this.afterPosting(outbox);
    return committed;
  }

  override async peek(player: PlayerKey): Promise<Session> {
    const server = await this.servers.get(player.guildId);
    return this.open(await this.database.read((client) => read(client, player)), server, this.steadyNow(), TYPED);
  }
}
