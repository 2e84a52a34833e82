import { phrase } from "../src/content/phrase.ts";
import { declineOffer } from "../src/services/account/offers.ts";
import { defineAction } from "../src/ui/command.ts";
import { PANEL, START } from "../src/ui/common/buttons.ts";
import { hiddenNumber, required } from "../src/ui/options.ts";

export default defineAction({
  name: "cancelar",
  always: true,
  options: { oferta: required(hiddenNumber) },
  run: (call, { oferta }) =>
    call.transact((session) => {
      declineOffer(session, oferta);
      const audience = call.request.clicked === "private" ? "private" : undefined;
      return { lines: [phrase("cancelled")], rows: [[session.account.saves.length > 0 ? PANEL : START]], audience };
    }),
});
