import { type ServerSettings, type StoredPack, serverSettingsSchema } from "../services/server.ts";
import type { Client, Database } from "./database.ts";

export type PackKey = Pick<StoredPack, "kind" | "id">;

export interface StoredServer {
  readonly settings: ServerSettings;
  readonly packs: readonly StoredPack[];
}

/** Undefined for a server whose admins have changed nothing. */
export async function readServer(database: Database, guildId: string): Promise<StoredServer | undefined> {
  const { server, packs } = await database.read(async (client) => ({
    server: await client.server.findUnique({ where: { guildId } }),
    packs: await client.pack.findMany({
      where: { guildId, kind: { in: ["world", "questions"] } },
      omit: { guildId: true },
    }),
  }));
  if (!server && packs.length === 0) return undefined;
  return { settings: serverSettingsSchema.parse(JSON.parse(server?.settings ?? "{}")), packs: packs as StoredPack[] };
}

export async function writeSettings(client: Client, guildId: string, changed: ServerSettings): Promise<void> {
  const settings = JSON.stringify(changed);
  await client.server.upsert({ where: { guildId }, create: { guildId, settings }, update: { settings } });
}

export async function deletePack(client: Client, guildId: string, { kind, id }: PackKey): Promise<void> {
  await client.pack.deleteMany({ where: { guildId, kind, id } });
}

export async function writePack(client: Client, guildId: string, pack: StoredPack): Promise<void> {
  await deletePack(client, guildId, pack);
  await client.pack.createMany({ data: { ...pack, guildId } });
}

export async function guildsWithRemovedWorlds(database: Database): Promise<string[]> {
  const where = { settings: { contains: '"removedWorlds":[{' } };
  const rows = await database.read((client) => client.server.findMany({ where, select: { guildId: true } }));
  return rows.map(({ guildId }) => guildId);
}
