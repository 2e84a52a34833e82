import { md, type Param, phrase } from "../src/content/phrase.ts";
import { action } from "../src/discord/action.ts";
import { defineAction, defineCommand } from "../src/discord/command.ts";
import { carried, required, text } from "../src/discord/options.ts";
import type { Row, Screen } from "../src/discord/screen.ts";
import { button, cancelButton, PANEL, START } from "../src/discord/screens/buttons.ts";
import { panelScreen } from "../src/discord/screens/panel.ts";
import { datePhrase, dotted } from "../src/discord/screens/status.ts";
import {
  deleteCampaign,
  MAX_CAMPAIGNS,
  renameCampaign,
  requireCampaign,
  switchCampaign,
} from "../src/services/account/campaigns.ts";
import { MAX_NAME_LENGTH } from "../src/services/account/names.ts";
import { openOffer, takeOffer } from "../src/services/account/offers.ts";
import { requireGame, type Visit } from "../src/services/game.ts";
import { activeSave, type Save } from "../src/services/save.ts";

function summaryOf(visit: Visit, save: Save): ReturnType<typeof dotted> {
  return dotted(visit.server.worlds.require(save.world), datePhrase(save.day), md`🪙 ${save.gold}`);
}

/** Campaigns are numbered when two share a name, so that their buttons can be told apart. */
function labelOf(saves: readonly Save[], save: Save): Param {
  const hasNamesakes = new Set(saves.map(({ name }) => name)).size < saves.length;
  return hasNamesakes ? md`${saves.indexOf(save) + 1}. ${save.name}` : save.name;
}

function rowFor({ id }: Save, name: Param, isActive: boolean): Row {
  return [
    button(
      "▶️",
      phrase("campaigns.play", { name }),
      action("campanha-trocar", { id }),
      isActive ? "primary" : "secondary",
    ),
    button("✏️", phrase("campaigns.rename"), action("campanha-renomear", { id })),
    button("🗑️", phrase("campaigns.delete"), action("campanha-apagar", { id })),
  ];
}

function listScreen(visit: Visit): Screen {
  const { saves } = visit.account;
  const active = activeSave(visit.account);
  return {
    title: phrase("campaigns.title", { count: saves.length, max: MAX_CAMPAIGNS }),
    lines: [...visit.events, phrase(active ? "campaigns.intro" : "refusal.noSave")],
    fields: saves.map((save) => ({
      name: dotted(labelOf(saves, save), phrase(save === active ? "campaigns.active" : "campaigns.paused")),
      lines: [summaryOf(visit, save)],
    })),
    rows: [
      ...saves.map((save) => rowFor(save, labelOf(saves, save), save === active)),
      [saves.length < MAX_CAMPAIGNS && { ...START, label: phrase("campaigns.new") }, active && PANEL],
    ],
  };
}

export default defineCommand({ name: "campanha", run: (call) => call.visit(listScreen) });

export const switching = defineAction({
  name: "campanha-trocar",
  options: { id: required(carried) },
  run: (call, { id }) =>
    call.visit((visit) => {
      switchCampaign(visit, id);
      return panelScreen(requireGame(visit));
    }),
});

export const renaming = defineAction({
  name: "campanha-renomear",
  options: { id: required(carried), nome: text },
  run: (call, { id, nome }) =>
    call.visit((visit) => {
      if (nome !== undefined) {
        renameCampaign(visit, id, nome);
        return listScreen(visit);
      }
      const input = {
        name: "nome",
        label: phrase("start.formLabel"),
        maxLength: MAX_NAME_LENGTH,
        value: requireCampaign(visit, id).name,
      };
      return { title: phrase("campaigns.rename"), submit: action("campanha-renomear", { id }), inputs: [input] };
    }),
});

export const deleting = defineAction({
  name: "campanha-apagar",
  options: { id: required(carried), oferta: carried },
  run: (call, { id, oferta }) =>
    call.visit((visit): Screen => {
      if (oferta !== undefined) {
        takeOffer(visit, `delete:${id}`, oferta);
        deleteCampaign(visit, id);
        return listScreen(visit);
      }
      const save = requireCampaign(visit, id);
      const offer = openOffer(visit, `delete:${id}`);
      const confirm = button(
        "🗑️",
        phrase("campaigns.deleteForGood"),
        action("campanha-apagar", { id, oferta: offer }),
        "danger",
      );
      return {
        tone: "danger",
        lines: [
          phrase("campaigns.confirmDelete", { name: labelOf(visit.account.saves, save) }),
          summaryOf(visit, save),
        ],
        rows: [[confirm, cancelButton(offer)]],
      };
    }),
});
