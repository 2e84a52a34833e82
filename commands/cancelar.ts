import { declineOffer } from "../src/services/account/offers.ts";
import { cancelledScreen } from "../src/ui/account/cancelled.ts";
import { defineAction } from "../src/ui/command.ts";
import { hiddenNumber, required } from "../src/ui/options.ts";

export default defineAction({
  name: "cancelar",
  always: true,
  options: { oferta: required(hiddenNumber) },
  run: (call, { oferta }) =>
    call.transact((session) => {
      declineOffer(session, oferta);
      return cancelledScreen(session, call.request);
    }),
});
