import { resetOrOffer } from "../../src/admin/resets.ts";
import { refuse } from "../../src/services/kernel/refusal.ts";
import { serverWorld } from "../../src/ui/admin/options.ts";
import { resetDone, resetPreview } from "../../src/ui/admin/resets.ts";
import { defineCommand } from "../../src/ui/command.ts";
import { hiddenNumber, user } from "../../src/ui/options.ts";

export default defineCommand({
  name: "admin resetar",
  admin: true,
  options: { jogador: user, mundo: serverWorld, oferta: hiddenNumber },
  async run(call, { jogador, mundo, oferta }) {
    if (jogador && mundo) refuse("playerOrWorld");
    const scope = { userId: jogador, world: mundo?.id };
    const outcome = await resetOrOffer(call, scope, oferta);
    return "offer" in outcome ? resetPreview(scope, outcome) : resetDone(outcome);
  },
});
