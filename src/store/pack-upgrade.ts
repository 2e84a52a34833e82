// A migration that SQL cannot do: earlier releases stored some worlds as YAML alone, and the bot opens only JSON.
import { parsePack } from "../content/packs/stored-pack.ts";
import type { Database } from "./database.ts";

/** Installed, or waiting for its confirmation. */
const UNPARSED = { parsed: null, kind: { in: ["world", "upload"] } };

function parseOrSkip(source: string): string | null {
  // A waiting upload may be a question bank, which is stored as JSON from the start.
  if (source.startsWith('{"questions":')) return null;
  try {
    return parsePack(source);
  } catch {
    // A damaged pack stops only its own world.
    return null;
  }
}

export async function parseStoredPacks(database: Database): Promise<void> {
  const select = { guildId: true, kind: true, id: true };
  for (const key of await database.read((client) => client.pack.findMany({ where: UNPARSED, select }))) {
    // Another shard may be starting too, or may have replaced the pack since.
    const where = { ...key, parsed: null };
    const pack = await database.read((client) => client.pack.findFirst({ where }));
    const parsed = pack && parseOrSkip(pack.source);
    if (parsed) await database.write((client) => client.pack.updateMany({ where, data: { parsed } }));
  }
}
