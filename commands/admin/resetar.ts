import { censusOf } from "../../src/admin/census.ts";
import { finishReset, planReset } from "../../src/admin/resets.ts";
import { phrase } from "../../src/content/phrase.ts";
import { openOffer, readOffer, takeOffer } from "../../src/services/account/offers.ts";
import { type Extent, hasGrown } from "../../src/services/admin/resets.ts";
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
    const question = `reset:${JSON.stringify(scope)}`;
    const shown: Extent | undefined =
      oferta === undefined
        ? undefined
        : JSON.parse(readOffer(await play.peek(call.player), question, oferta) || "null");
    const census = await censusOf(play, guildId, scope);
    if (census.campaigns === 0) refuse("nothingToReset");
    if (oferta === undefined || !shown || hasGrown(shown, census)) {
      const terms = JSON.stringify({ campaigns: census.campaigns, newest: census.newest });
      return call.transact((session) => {
        const preview = resetPreview(session.server, scope, census, openOffer(session, question, terms));
        return { ...preview, lines: [shown && phrase("resets.grown"), ...preview.lines] };
      });
    }
    const told = phrase("admin.log.reset", { scope: scopePhrase(await play.servers.get(guildId), scope) });
    const reset = planReset(play, call.player, scope, told, shown.newest);
    await call.transact((session) => takeOffer(session, question, oferta), reset.begin);
    const campaigns = await finishReset(play, reset);
    // A visit, so that the reply carries no notice from a campaign of the admin's own that has just gone.
    return call.transact(() => resetDone(reset.id, campaigns));
  },
});
