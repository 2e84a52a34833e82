// What installing, restoring or removing a world does to a server's packs and settings.
import { countedFrom, type FirstNumber } from "../../content/arena/stored-bank.ts";
import { builtInWorlds } from "../../content/built-in.ts";
import { type Entry, spellings } from "../../content/lookup.ts";
import { MAX_RETIRED_BYTES } from "../../content/packs/limits.ts";
import { builtInId } from "../../content/packs/resolve.ts";
import { retire, stillRetired } from "../../content/packs/retire.ts";
import { parsePack, restoredSource } from "../../content/packs/stored-pack.ts";
import { type Phrase, phrase } from "../../content/phrase.ts";
import type { World } from "../../content/world.ts";
import { refuse } from "../kernel/refusal.ts";
import {
  isRemoved,
  isUnopened,
  type PackKey,
  type Server,
  type ServerSettings,
  type StoredPack,
  storedPack,
} from "../kernel/server.ts";

/** Where a server's own question bank is stored. */
export const BANK = { kind: "questions", id: "bank" } as const;

export const MAX_OWN_WORLDS = 10;
/** With the removed ones that are kept for their players. */
const MAX_KEPT_WORLDS = 2 * MAX_OWN_WORLDS;

/** What to write, and what the log says of it. */
export interface ContentChange {
  readonly told: Phrase;
  readonly put?: StoredPack | undefined;
  readonly remove?: PackKey;
  readonly settings?: ServerSettings;
}

const isOwn = ({ id }: Entry): boolean => !builtInId(id);

/** The pack that an admin wrote for a world. A built-in one that is as it ships, or was restored, has none. */
export function uploadedSource(server: Server, worldId: string): string | undefined {
  const source = storedPack(server, "world", worldId)?.source;
  const builtIn = builtInId(worldId);
  return builtIn && source === restoredSource(builtIn) ? undefined : source;
}

/** Players pick a world by its name, so no two may share one. */
export function requireRoomFor(server: Server, world: Entry): void {
  const others = server.worlds.all.filter(({ id }) => id !== world.id);
  const namesake = others.find((other) => spellings(other).some((spelling) => spellings(world).includes(spelling)));
  if (namesake) refuse("worldNameTaken", { world: namesake, id: namesake.id });
  if (!isOwn(world)) return;
  const rivals = others.filter(isOwn);
  if (rivals.filter(({ id }) => !isRemoved(server, id)).length >= MAX_OWN_WORLDS) {
    refuse("tooManyWorlds", { max: MAX_OWN_WORLDS });
  }
  if (rivals.length >= MAX_KEPT_WORLDS) refuse("tooManyKeptWorlds", { max: MAX_KEPT_WORLDS });
}

type PackText = Pick<StoredPack, "source" | "parsed">;
type Held = ReadonlySet<string>;

/** The pack to store for a world, with what its players may still hold from the one that it replaces. */
export function packFor(
  server: Server,
  world: World,
  text: PackText,
  held: Held,
  limit = MAX_RETIRED_BYTES,
): StoredPack {
  const pack = { kind: "world", id: world.id, ...text, retired: null } as const;
  const current = server.worlds.get(world.id);
  if (!current || isUnopened(server, world.id)) return pack;
  const earlier = stillRetired(current, world, held);
  if (JSON.stringify(earlier).length > limit) refuse("tooMuchRetired", { world });
  const retired = retire(current, world, earlier);
  return Object.keys(retired).length > 0 ? { ...pack, retired: JSON.stringify(retired) } : pack;
}

export function installation(server: Server, world: Entry, put: StoredPack): ContentChange {
  requireRoomFor(server, world);
  return { told: phrase("admin.log.installed", { world }), put, settings: withoutRemoval(server.settings, world.id) };
}

/** A built-in world as it ships. It needs a pack only when there is something to retire. */
export function restoration(server: Server, current: World, held: Held): { world: World; change: ContentChange } {
  const id = builtInId(current.id) ?? refuse("notBuiltIn", { world: current });
  const world = builtInWorlds().require(id);
  const source = restoredSource(id);
  // Unlike an upload, a restore has no limit on retired entries: repeating it adds none.
  const pack = packFor(server, world, { source, parsed: parsePack(source) }, held, Number.POSITIVE_INFINITY);
  const put = pack.retired === null ? undefined : pack;
  return { world, change: { told: phrase("admin.log.restored", { world }), remove: { kind: "world", id }, put } };
}

export function requireRemovable(server: Server, world: World): void {
  if (!isOwn(world)) refuse("cannotRemoveBuiltIn", { world });
  if (isRemoved(server, world.id)) refuse("alreadyRemoved", { world });
}

export function removal(server: Server, world: World, at: number): ContentChange {
  requireRemovable(server, world);
  const { settings } = server;
  const closedWorlds = settings.closedWorlds.filter((id) => id !== world.id);
  const removedWorlds = [...settings.removedWorlds, { id: world.id, at }];
  return { told: phrase("admin.log.removed", { world }), settings: { ...settings, closedWorlds, removedWorlds } };
}

export function withoutRemoval(settings: ServerSettings, worldId: string): ServerSettings {
  return { ...settings, removedWorlds: settings.removedWorlds.filter(({ id }) => id !== worldId) };
}

export function bankInstallation(pack: StoredPack, first: FirstNumber): ContentChange {
  return { told: phrase("admin.log.installedBank"), put: { ...pack, source: countedFrom(pack.source, first) } };
}

export const BANK_RESTORATION: ContentChange = { told: phrase("admin.log.restoredBank"), remove: BANK };

/** How many questions the server's own bank has; 0 while it uses the built-in one. */
export function ownQuestions(server: Server): number {
  const bank = storedPack(server, BANK.kind, BANK.id);
  return bank ? JSON.parse(bank.source).questions.length : 0;
}
