import {
  DEFAULT_SERVER_SETTINGS,
  type PackKey,
  type ServerSettings,
  type StoredPack,
  serverSettingsSchema,
} from "../services/kernel/server.ts";
import type { Client, Database } from "./database.ts";

/** The defaults, for a server whose admins have changed nothing. */
export async function readServerSettings(database: Database, guildId: string): Promise<ServerSettings> {
  const server = await database.read((client) => client.server.findUnique({ where: { guildId } }));
  return server ? serverSettingsSchema.parse(JSON.parse(server.settings)) : DEFAULT_SERVER_SETTINGS;
}

export async function readPacks(database: Database, guildId: string): Promise<StoredPack[]> {
  const where = { guildId, kind: { in: ["world", "questions"] } };
  return (await database.read((client) => client.pack.findMany({ where, omit: { guildId: true } }))) as StoredPack[];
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
  const servers = await database.read((client) => client.server.findMany());
  return servers.filter(({ settings }) => JSON.parse(settings).removedWorlds?.length > 0).map(({ guildId }) => guildId);
}
