import { md, phrase } from "../src/content/phrase.ts";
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
import { gameOf, requireGame, type Visit } from "../src/services/game.ts";
import { activeSave, type Save } from "../src/services/save.ts";

function summaryOf(visit: Visit, save: Save): ReturnType<typeof dotted> {
  return dotted(gameOf(visit, save).world, datePhrase(save.day), md`🪙 ${save.gold}`);
}

function rowFor({ id, name }: Save, isActive: boolean): Row {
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
      name: dotted(save.name, phrase(save === active ? "campaigns.active" : "campaigns.paused")),
      lines: [summaryOf(visit, save)],
    })),
    rows: [
      ...saves.map((save) => rowFor(save, save === active)),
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
        lines: [phrase("campaigns.confirmDelete", { name: save.name }), summaryOf(visit, save)],
        rows: [[confirm, cancelButton(offer)]],
      };
    }),
});
