import {
  confirmDeletion,
  offerDeletion,
  renameCampaign,
  requireCampaign,
  switchCampaign,
} from "../src/services/account/campaigns.ts";
import { requireGame } from "../src/services/kernel/game.ts";
import { campaignDeletionScreen, campaignScreen, campaignsScreen, renameForm } from "../src/ui/account/campaigns.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { hiddenNumber, required, text } from "../src/ui/options.ts";
import { panelScreen } from "../src/ui/panel/panel.ts";

const campaignId = required(hiddenNumber);

export default defineCommand({ name: "campanha", run: (call) => call.transact(campaignsScreen) });

export const viewing = defineAction({
  name: "campanha-ver",
  options: { id: campaignId },
  run: (call, { id }) => call.transact((session) => campaignScreen(session, requireCampaign(session, id))),
});

export const switching = defineAction({
  name: "campanha-trocar",
  options: { id: campaignId },
  run: (call, { id }) =>
    call.transact((session) => {
      switchCampaign(session, id);
      return panelScreen(requireGame(session));
    }),
});

export const renaming = defineAction({
  name: "campanha-renomear",
  options: { id: campaignId, nome: text },
  run: (call, { id, nome }) =>
    call.transact((session) => {
      if (nome === undefined) return renameForm(requireCampaign(session, id));
      renameCampaign(session, id, nome);
      return campaignsScreen(session);
    }),
});

export const deleting = defineAction({
  name: "campanha-apagar",
  options: { id: campaignId, oferta: hiddenNumber },
  run: (call, { id, oferta }) =>
    call.transact((session) => {
      if (oferta === undefined) {
        return campaignDeletionScreen(session, requireCampaign(session, id), offerDeletion(session, id));
      }
      confirmDeletion(session, id, oferta);
      return campaignsScreen(session);
    }),
});
