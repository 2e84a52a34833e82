// The way of an attached file: downloaded, checked, offered, and installed on confirmation.
import type { FirstNumber, StoredBank } from "../content/arena/stored-bank.ts";
import { describeInstall } from "../content/packs/changes.ts";
import type { Problem } from "../content/packs/problem.ts";
import { indexWorld } from "../content/world.ts";
import type { Caller } from "../play/caller.ts";
import type { Census } from "../services/admin/census.ts";
import { UPLOAD_HOURS } from "../services/admin/retention.ts";
import {
  BANK,
  bankInstallation,
  installation,
  ownQuestions,
  packFor,
  requireRoomFor,
} from "../services/admin/worlds.ts";
import { HOUR_MS } from "../services/kernel/game.ts";
import { refuse } from "../services/kernel/refusal.ts";
import type { Server } from "../services/kernel/server.ts";
import { readHeldUpload } from "../store/uploads.ts";
import { censusOf, heldIn, impactOf } from "./census.ts";
import { type CheckedWorld, checkUpload } from "./check-upload.ts";
import type { ChangedWorld, WorldOffer } from "./content.ts";
import { confirmChange, offerChange } from "./content-offers.ts";

export interface BankOffer {
  readonly bank: StoredBank;
  /** How many of the server's own questions it replaces. */
  readonly replaced: number;
  readonly census: Census;
  readonly offer: number;
}

export type UploadPreview = WorldOffer | BankOffer | { readonly problems: readonly Problem[] };

export type Installed = ChangedWorld | { readonly questions: number };

async function offerWorld(admin: Caller, server: Server, { source, parsed, data }: CheckedWorld): Promise<WorldOffer> {
  const { play } = admin.bot;
  const { guildId } = admin.player;
  const world = indexWorld(data);
  const { id, name } = world;
  requireRoomFor(server, world);
  const current = server.worlds.get(id);
  const changes = describeInstall(current, world);
  const impact = await impactOf(play, guildId, id, changes);
  const pack = packFor(server, world, { source, parsed }, await heldIn(play, guildId, current));
  const offer = await offerChange(admin, "install", server, { kind: "world", id, world: { id, name } }, pack);
  return { kind: current ? "update" : "add", world, changes, ...impact, offer };
}

async function offerBank(admin: Caller, server: Server, source: string): Promise<BankOffer> {
  const census = await censusOf(admin.bot.play, admin.player.guildId);
  const offer = await offerChange(admin, "install", server, BANK, { ...BANK, source, retired: null });
  return { bank: JSON.parse(source), replaced: ownQuestions(server), census, offer };
}

export async function previewUpload(
  admin: Caller,
  name: string,
  download: () => Promise<Uint8Array>,
): Promise<UploadPreview> {
  const { play } = admin.bot;
  const { guildId } = admin.player;
  play.servers.uploads.spend(guildId, play.steadyNow());
  // One of a server's files at a time, so that no server fills the checker's queue.
  const checked = await play.servers.inTurn(`uploads:${guildId}`, async () =>
    checkUpload(play, { name, bytes: await download() }),
  );
  if (!checked.ok) return checked;
  const server = await play.servers.get(guildId);
  return "data" in checked ? offerWorld(admin, server, checked) : offerBank(admin, server, checked.source);
}

/** `first` is the teacher's word on an answer key that could count from 0 or from 1. */
export async function installUpload(admin: Caller, offer: number, first: FirstNumber = 1): Promise<Installed> {
  const { play } = admin.bot;
  const { before, terms } = await confirmChange(admin, "install", offer, async (server, { kind, id, world, at }) => {
    const upload = play.now() < at + UPLOAD_HOURS * HOUR_MS && (await readHeldUpload(play.database, admin.player, at));
    if (!upload) refuse("uploadExpired", { hours: UPLOAD_HOURS });
    const pack = { kind, id, ...upload };
    return world ? installation(server, world, pack) : bankInstallation(pack, first);
  });
  const after = await play.servers.get(admin.player.guildId);
  if (!terms.world) return { questions: ownQuestions(after) };
  const world = after.worlds.require(terms.id);
  return { world, changes: describeInstall(before.worlds.get(terms.id), world) };
}
