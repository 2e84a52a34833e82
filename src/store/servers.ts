import { type ServerSettings, type StoredPack, serverSettingsSchema } from "../services/server.ts";
import type { Database } from "./database.ts";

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
