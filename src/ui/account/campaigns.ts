import { md, type Param, phrase } from "../../content/phrase.ts";
import { MAX_CAMPAIGNS } from "../../services/account/campaigns.ts";
import { MAX_NAME_LENGTH } from "../../services/account/names.ts";
import type { Session } from "../../services/kernel/game.ts";
import { activeSave, type Save } from "../../services/kernel/save.ts";
import { action } from "../action.ts";
import { backTo, button, CAMPAIGNS, confirmRow, PANEL, START } from "../common/buttons.ts";
import { datePhrase, dotted } from "../common/status.ts";
import { type Form, form, type Screen } from "../screen.ts";

function summaryOf({ server }: Session, save: Save): Param {
  return dotted(server.worlds.require(save.world), datePhrase(save.day), md`🪙 ${save.gold}`);
}

/** Campaigns are numbered when two share a name, so that their buttons can be told apart. */
function labelOf({ account: { saves } }: Session, save: Save): Param {
  const hasNamesakes = new Set(saves.map(({ name }) => name)).size < saves.length;
  return hasNamesakes ? md`${saves.indexOf(save) + 1}. ${save.name}` : save.name;
}

export function campaignsScreen(session: Session): Screen {
  const { saves } = session.account;
  const active = activeSave(session.account);
  const playButtons = saves.map((save) => {
    const label = phrase("campaigns.play", { name: labelOf(session, save) });
    return button("▶️", label, action("campanha-trocar", { id: save.id }), save === active ? "primary" : "secondary");
  });
  const choices = saves.map((save) => ({
    label: labelOf(session, save),
    action: action("campanha-ver", { id: save.id }),
  }));
  return {
    title: phrase("campaigns.title", { count: saves.length, max: MAX_CAMPAIGNS }),
    lines: [...session.events, phrase(active ? "campaigns.intro" : "refusal.noSave")],
    fields: saves.map((save) => ({
      name: dotted(labelOf(session, save), phrase(save === active ? "campaigns.active" : "campaigns.paused")),
      lines: [summaryOf(session, save)],
    })),
    rows: [
      playButtons,
      { placeholder: phrase("campaigns.manage"), choices },
      [active && PANEL, saves.length < MAX_CAMPAIGNS && { ...START, label: phrase("campaigns.new") }],
    ],
  };
}

export function campaignScreen(session: Session, save: Save): Screen {
  const { id } = save;
  return {
    title: labelOf(session, save),
    lines: [summaryOf(session, save)],
    rows: [
      [button("✏️", phrase("campaigns.rename"), action("campanha-renomear", { id }))],
      [backTo(CAMPAIGNS.action), button("🗑️", phrase("campaigns.delete"), action("campanha-apagar", { id }))],
    ],
  };
}

export function renameForm({ id, name }: Save): Form {
  return form({
    title: phrase("campaigns.rename"),
    submit: action("campanha-renomear", { id }),
    inputs: [{ name: "nome", label: phrase("start.formLabel"), maxLength: MAX_NAME_LENGTH, value: name }],
  });
}

export function campaignDeletionScreen(session: Session, save: Save, offer: number): Screen {
  return {
    tone: "danger",
    lines: [phrase("campaigns.confirmDelete", { name: labelOf(session, save) }), summaryOf(session, save)],
    rows: [confirmRow(phrase("campaigns.deleteForGood"), action("campanha-apagar", { id: save.id }), offer)],
  };
}
