// The way of an attached file: downloaded, checked, previewed, and installed on confirmation.

import { censusOf, heldIn, impactOf } from "../../../admin/census.ts";
import { type CheckedWorld, checkUpload } from "../../../admin/check-upload.ts";
import type { Write } from "../../../admin/log.ts";
import { keepUpload, requireUpload } from "../../../admin/packs.ts";
import { countedFrom, type FirstNumber } from "../../../content/arena/stored-bank.ts";
import type { Entry } from "../../../content/lookup.ts";
import { describeInstall } from "../../../content/packs/changes.ts";
import { phrase } from "../../../content/phrase.ts";
import { TRANSLATORS } from "../../../content/translators.ts";
import { indexWorld } from "../../../content/world.ts";
import { BANK, ownQuestions, packFor, requireRoomFor, withoutRemoval } from "../../../services/admin/worlds.ts";
import type { Server, StoredPack } from "../../../services/kernel/server.ts";
import type { Call } from "../../call.ts";
import type { Upload } from "../../request.ts";
import type { Screen } from "../../screen.ts";
import { bankPreview } from "../bank.ts";
import { changesDone, changesPreview } from "../changes.ts";
import { problemsScreen } from "../problems.ts";
import { countsPhrase } from "../resets.ts";
import { bankInUseScreen } from "../worlds.ts";
import { confirmChange, offerChange } from "./content-offers.ts";

function offerToInstall(call: Call, server: Server, pack: StoredPack, world?: Entry): Promise<number> {
  const keep = (at: number): Write => keepUpload(call.player, at, pack);
  return offerChange(call, "install", server, { ...pack, world }, keep);
}

async function previewWorld(call: Call, server: Server, { source, parsed, data }: CheckedWorld): Promise<Screen> {
  const world = indexWorld(data);
  requireRoomFor(server, world);
  const current = server.worlds.get(world.id);
  const changes = describeInstall(current, world);
  const impact = await impactOf(call.bot.play, call.player.guildId, world.id, changes);
  const pack = packFor(server, world, { source, parsed }, await heldIn(call.bot.play, call.player.guildId, current));
  const offer = await offerToInstall(call, server, pack, { id: world.id, name: world.name });
  return changesPreview(current ? "update" : "add", world, changes, impact, offer);
}

async function previewBank(call: Call, server: Server, source: string, questions: number): Promise<Screen> {
  const counts = countsPhrase(await censusOf(call.bot.play, call.player.guildId));
  const intro = [
    phrase("admin.bank.preview", { questions, replaced: ownQuestions(server) }),
    phrase("admin.changes.affects", { counts }),
  ];
  const offer = await offerToInstall(call, server, { ...BANK, source, retired: null });
  return bankPreview(JSON.parse(source), intro, offer, TRANSLATORS[call.language].plain);
}

export async function previewUpload(call: Call, file: Upload): Promise<Screen> {
  const { play, download } = call.bot;
  const { guildId } = call.player;
  play.servers.uploads.spend(guildId, play.steadyNow());
  // One of a server's files at a time, so that no server fills the checker's queue.
  const checked = await play.servers.inTurn(`uploads:${guildId}`, async () =>
    checkUpload(play, { name: file.filename, bytes: await download(file) }),
  );
  if (!checked.ok) return problemsScreen(file.filename, checked.problems, TRANSLATORS[call.language]);
  const server = await play.servers.get(guildId);
  return "data" in checked
    ? previewWorld(call, server, checked)
    : previewBank(call, server, checked.source, checked.questions);
}

/** `first` is the teacher's word on an answer key that could count from 0 or from 1. */
export async function installUpload(call: Call, offer: number, first: FirstNumber = 1): Promise<Screen> {
  const { play } = call.bot;
  const { before, terms } = await confirmChange(call, "install", offer, async (server, { at, world, ...key }) => {
    const put = await requireUpload(play, call.player, at, key);
    if (!world)
      return { told: phrase("admin.log.installedBank"), put: { ...put, source: countedFrom(put.source, first) } };
    requireRoomFor(server, world);
    return { told: phrase("admin.log.installed", { world }), put, settings: withoutRemoval(server.settings, world.id) };
  });
  const after = await play.servers.get(call.player.guildId);
  if (!terms.world) return bankInUseScreen(ownQuestions(after));
  const world = after.worlds.require(terms.id);
  return changesDone(world, describeInstall(before.worlds.get(terms.id), world));
}
