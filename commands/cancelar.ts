import { phrase } from "../src/content/phrase.ts";
import { defineAction } from "../src/discord/command.ts";
import { carried, required } from "../src/discord/options.ts";
import { PANEL, START } from "../src/discord/screens/buttons.ts";
import { declineOffer } from "../src/services/account/offers.ts";

export default defineAction({
  name: "cancelar",
  always: true,
  options: { oferta: required(carried) },
  run: (call, { oferta }) =>
    call.visit((visit) => {
      declineOffer(visit, oferta);
      const audience = call.request.clicked === "private" ? "private" : undefined;
      return { lines: [phrase("cancelled")], rows: [[visit.account.saves.length > 0 ? PANEL : START]], audience };
    }),
});
