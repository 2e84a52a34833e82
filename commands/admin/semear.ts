import { censusOf } from "../../src/admin/census.ts";
import {
  offerBankRestoration,
  offerRemoval,
  offerRestoration,
  removeWorld,
  restoreBank,
  restoreWorld,
} from "../../src/admin/content.ts";
import { installUpload, previewUpload } from "../../src/admin/uploads.ts";
import { refuse } from "../../src/services/kernel/refusal.ts";
import { changesDone, changesPreview } from "../../src/ui/admin/changes.ts";
import { serverWorld } from "../../src/ui/admin/options.ts";
import { installedScreen, uploadScreen } from "../../src/ui/admin/uploads.ts";
import {
  bankInUseScreen,
  bankRestorationScreen,
  worldRemovalScreen,
  worldRemovedScreen,
  worldsScreen,
} from "../../src/ui/admin/worlds.ts";
import { defineAction, defineCommand } from "../../src/ui/command.ts";
import { attachment, hiddenNumber, required } from "../../src/ui/options.ts";

export default defineCommand({
  name: "admin semear",
  admin: true,
  options: { mundo: serverWorld, arquivo: attachment, oferta: hiddenNumber },
  async run(call, { mundo, arquivo, oferta }) {
    const { play, download } = call.bot;
    if (mundo && arquivo) refuse("worldOrFile");
    if (mundo && oferta !== undefined) return changesDone(await restoreWorld(call, mundo, oferta));
    if (mundo) return changesPreview(await offerRestoration(call, mundo));
    if (arquivo) {
      const preview = await previewUpload(call, arquivo.filename, () => download(arquivo));
      return uploadScreen(arquivo.filename, preview, call.language);
    }
    if (oferta !== undefined) return installedScreen(await installUpload(call, oferta));
    const census = await censusOf(play, call.player.guildId);
    return worldsScreen(await play.servers.get(call.player.guildId), census);
  },
});

/** Installs a bank whose answer key could count from 0 or from 1. */
export const counting = defineAction({
  name: "admin-contagem",
  admin: true,
  options: { desde: required(hiddenNumber), oferta: required(hiddenNumber) },
  run: async (call, { desde, oferta }) => installedScreen(await installUpload(call, oferta, desde === 0 ? 0 : 1)),
});

export const removing = defineAction({
  name: "admin-remover",
  admin: true,
  options: { mundo: required(serverWorld), oferta: hiddenNumber },
  async run(call, { mundo, oferta }) {
    if (oferta === undefined) return worldRemovalScreen(mundo, await offerRemoval(call, mundo));
    await removeWorld(call, mundo, oferta);
    return worldRemovedScreen(mundo);
  },
});

export const restoringBank = defineAction({
  name: "admin-perguntas",
  admin: true,
  options: { oferta: hiddenNumber },
  async run(call, { oferta }) {
    if (oferta === undefined) return bankRestorationScreen(await offerBankRestoration(call));
    await restoreBank(call, oferta);
    return bankInUseScreen(0);
  },
});
