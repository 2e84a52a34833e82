import { censusOf, heldIn, impactOf } from "../../src/admin/census.ts";
import { describeChanges } from "../../src/content/packs/changes.ts";
import { phrase } from "../../src/content/phrase.ts";
import type { World } from "../../src/content/world.ts";
import { BANK, requireRemovable, restoration, withWorldRemoved } from "../../src/services/admin/worlds.ts";
import { refuse } from "../../src/services/kernel/refusal.ts";
import { changesDone, changesPreview } from "../../src/ui/admin/changes.ts";
import { confirmChange, offerChange } from "../../src/ui/admin/flows/content-offers.ts";
import { installUpload, previewUpload } from "../../src/ui/admin/flows/uploads.ts";
import { serverWorld } from "../../src/ui/admin/options.ts";
import {
  bankInUseScreen,
  bankRestorationScreen,
  worldRemovalScreen,
  worldRemovedScreen,
  worldsScreen,
} from "../../src/ui/admin/worlds.ts";
import type { Call } from "../../src/ui/call.ts";
import { defineAction, defineCommand } from "../../src/ui/command.ts";
import { attachment, hiddenNumber, required } from "../../src/ui/options.ts";
import type { Screen } from "../../src/ui/screen.ts";

async function restore(call: Call, { id }: World, offer: number | undefined): Promise<Screen> {
  const { play } = call.bot;
  const key = { kind: "world", id } as const;
  const server = await play.servers.get(call.player.guildId);
  const current = server.worlds.require(id);
  const { world, pack } = restoration(server, current, await heldIn(play, call.player.guildId, current));
  const changes = describeChanges(current, world);
  if (offer !== undefined) {
    const told = phrase("admin.log.restored", { world });
    await confirmChange(call, "restore", offer, () => ({ told, remove: key, put: pack }));
    return changesDone(world, changes);
  }
  const impact = await impactOf(play, call.player.guildId, id, changes);
  return changesPreview("restore", world, changes, impact, await offerChange(call, "restore", server, key));
}

export default defineCommand({
  name: "admin semear",
  admin: true,
  options: { mundo: serverWorld, arquivo: attachment, oferta: hiddenNumber },
  async run(call, { mundo, arquivo, oferta }) {
    if (mundo && arquivo) refuse("worldOrFile");
    if (mundo) return restore(call, mundo, oferta);
    if (arquivo) return previewUpload(call, arquivo);
    if (oferta !== undefined) return installUpload(call, oferta);
    const { play } = call.bot;
    const census = await censusOf(play, call.player.guildId);
    return worldsScreen(await play.servers.get(call.player.guildId), census);
  },
});

/** Installs a bank whose answer key could count from 0 or from 1. */
export const counting = defineAction({
  name: "admin-contagem",
  admin: true,
  options: { desde: required(hiddenNumber), oferta: required(hiddenNumber) },
  run: (call, { desde, oferta }) => installUpload(call, oferta, desde === 0 ? 0 : 1),
});

export const removing = defineAction({
  name: "admin-remover",
  admin: true,
  options: { mundo: required(serverWorld), oferta: hiddenNumber },
  async run(call, { mundo: world, oferta }) {
    const { play } = call.bot;
    if (oferta !== undefined) {
      const told = phrase("admin.log.removed", { world });
      await confirmChange(call, "remove", oferta, (server) => ({
        told,
        settings: withWorldRemoved(server, world, play.now()),
      }));
      return worldRemovedScreen(world);
    }
    const server = await play.servers.get(call.player.guildId);
    requireRemovable(server, world);
    const census = await censusOf(play, call.player.guildId, { world: world.id });
    const offer = await offerChange(call, "remove", server, { kind: "world", id: world.id });
    return worldRemovalScreen(world, census, offer);
  },
});

export const restoringBank = defineAction({
  name: "admin-perguntas",
  admin: true,
  options: { oferta: hiddenNumber },
  async run(call, { oferta }) {
    if (oferta !== undefined) {
      await confirmChange(call, "restore", oferta, () => ({ told: phrase("admin.log.restoredBank"), remove: BANK }));
      return bankInUseScreen(0);
    }
    const server = await call.bot.play.servers.get(call.player.guildId);
    const offer = await offerChange(call, "restore", server, BANK);
    return bankRestorationScreen(server, offer);
  },
});
