import { md, type Param, phrase } from "../src/content/phrase.ts";
import {
  deleteCampaign,
  MAX_CAMPAIGNS,
  renameCampaign,
  requireCampaign,
  switchCampaign,
} from "../src/services/account/campaigns.ts";
import { MAX_NAME_LENGTH } from "../src/services/account/names.ts";
import { openOffer, takeOffer } from "../src/services/account/offers.ts";
import { requireGame, type Session } from "../src/services/kernel/game.ts";
import { activeSave, type Save } from "../src/services/kernel/save.ts";
import { action } from "../src/ui/action.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { button, cancelButton, PANEL, START } from "../src/ui/common/buttons.ts";
import { datePhrase, dotted } from "../src/ui/common/status.ts";
import { hiddenNumber, required, text } from "../src/ui/options.ts";
import { panelScreen } from "../src/ui/panel/panel.ts";
import type { Row, Screen } from "../src/ui/screen.ts";

function summaryOf(session: Session, save: Save): ReturnType<typeof dotted> {
  return dotted(session.server.worlds.require(save.world), datePhrase(save.day), md`🪙 ${save.gold}`);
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

function listScreen(session: Session): Screen {
  const { saves } = session.account;
  const active = activeSave(session.account);
  return {
    title: phrase("campaigns.title", { count: saves.length, max: MAX_CAMPAIGNS }),
    lines: [...session.events, phrase(active ? "campaigns.intro" : "refusal.noSave")],
    fields: saves.map((save) => ({
      name: dotted(labelOf(saves, save), phrase(save === active ? "campaigns.active" : "campaigns.paused")),
      lines: [summaryOf(session, save)],
    })),
    rows: [
      ...saves.map((save) => rowFor(save, labelOf(saves, save), save === active)),
      [saves.length < MAX_CAMPAIGNS && { ...START, label: phrase("campaigns.new") }, active && PANEL],
    ],
  };
}

export default defineCommand({ name: "campanha", run: (call) => call.transact(listScreen) });

export const switching = defineAction({
  name: "campanha-trocar",
  options: { id: required(hiddenNumber) },
  run: (call, { id }) =>
    call.transact((session) => {
      switchCampaign(session, id);
      return panelScreen(requireGame(session));
    }),
});

export const renaming = defineAction({
  name: "campanha-renomear",
  options: { id: required(hiddenNumber), nome: text },
  run: (call, { id, nome }) =>
    call.transact((session) => {
      if (nome !== undefined) {
        renameCampaign(session, id, nome);
        return listScreen(session);
      }
      const input = {
        name: "nome",
        label: phrase("start.formLabel"),
        maxLength: MAX_NAME_LENGTH,
        value: requireCampaign(session, id).name,
      };
      return { title: phrase("campaigns.rename"), submit: action("campanha-renomear", { id }), inputs: [input] };
    }),
});

export const deleting = defineAction({
  name: "campanha-apagar",
  options: { id: required(hiddenNumber), oferta: hiddenNumber },
  run: (call, { id, oferta }) =>
    call.transact((session): Screen => {
      if (oferta !== undefined) {
        takeOffer(session, `delete:${id}`, oferta);
        deleteCampaign(session, id);
        return listScreen(session);
      }
      const save = requireCampaign(session, id);
      const offer = openOffer(session, `delete:${id}`);
      const confirm = button(
        "🗑️",
        phrase("campaigns.deleteForGood"),
        action("campanha-apagar", { id, oferta: offer }),
        "danger",
      );
      return {
        tone: "danger",
        lines: [
          phrase("campaigns.confirmDelete", { name: labelOf(session.account.saves, save) }),
          summaryOf(session, save),
        ],
        rows: [[confirm, cancelButton(offer)]],
      };
    }),
});
