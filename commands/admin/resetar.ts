import { censusOf } from "../../src/admin/census.ts";
import { finishReset, planReset } from "../../src/admin/resets.ts";
import { phrase } from "../../src/content/phrase.ts";
import { hasGrown, offeredExtent, offerReset, takeResetOffer } from "../../src/services/admin/resets.ts";
import { refuse } from "../../src/services/kernel/refusal.ts";
import { serverWorld } from "../../src/ui/admin/options.ts";
import { resetDone, resetPreview, scopePhrase } from "../../src/ui/admin/resets.ts";
import { defineCommand } from "../../src/ui/command.ts";
import { hiddenNumber, user } from "../../src/ui/options.ts";

export default defineCommand({
  name: "admin resetar",
  admin: true,
  options: { jogador: user, mundo: serverWorld, oferta: hiddenNumber },
  async run(call, { jogador, mundo, oferta }) {
    if (jogador && mundo) refuse("playerOrWorld");
    const { play } = call.bot;
    const { guildId } = call.player;
    const scope = { userId: jogador, world: mundo?.id };
    const shown = oferta === undefined ? undefined : offeredExtent(await call.peek(), scope, oferta);
    const census = await censusOf(play, guildId, scope);
    if (census.campaigns + census.runs === 0) refuse("nothingToReset");
    if (oferta === undefined || !shown || hasGrown(shown, census)) {
      return call.transact((session) => {
        const offer = offerReset(session, scope, census);
        return resetPreview(session.server, scope, census, { offer, hasGrown: shown !== undefined });
      });
    }
    const told = phrase("admin.log.reset", { scope: scopePhrase(await play.servers.get(guildId), scope) });
    const reset = planReset(play, call.player, scope, told, shown.newest);
    await call.transact((session) => takeResetOffer(session, scope, oferta), reset.begin);
    const campaigns = await finishReset(play, reset);
    // Reload the admin's account, so that the reply shows no notice from a campaign that was just reset.
    return call.transact(() => resetDone(reset.id, campaigns));
  },
});
