// A file between its preview and its confirmation. It waits among the packs, with the id "<instant>:<admin>".
import type { PlayerKey } from "../services/kernel/save.ts";
import type { StoredPack } from "../services/kernel/server.ts";
import type { Client, Database } from "./database.ts";

const kind = "upload";

export type HeldUpload = Pick<StoredPack, "source" | "parsed" | "retired">;

export async function dropUpload(client: Client, { guildId, userId }: PlayerKey): Promise<void> {
  await client.pack.deleteMany({ where: { guildId, kind, id: { endsWith: `:${userId}` } } });
}

/** An admin has one waiting at most. */
export async function holdUpload(client: Client, admin: PlayerKey, at: number, upload: HeldUpload): Promise<void> {
  const { source, parsed = null, retired } = upload;
  await dropUpload(client, admin);
  await client.pack.createMany({
    data: { guildId: admin.guildId, kind, id: `${at}:${admin.userId}`, source, parsed, retired },
  });
}

export function readHeldUpload(
  database: Database,
  { guildId, userId }: PlayerKey,
  at: number,
): Promise<HeldUpload | null> {
  return database.read((client) =>
    client.pack.findFirst({
      where: { guildId, kind, id: `${at}:${userId}` },
      select: { source: true, parsed: true, retired: true },
    }),
  );
}

/** Deletes one that has waited since before an instant, and says whether there was one. */
export async function dropStaleUpload(client: Client, before: number): Promise<boolean> {
  const select = { guildId: true, kind: true, id: true };
  const stale = await client.pack.findFirst({ where: { kind, id: { lt: String(before) } }, select });
  if (stale) await client.pack.deleteMany({ where: stale });
  return stale !== null;
}
