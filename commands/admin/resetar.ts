import { phrase } from "../../src/content/phrase.ts";
import { serverWorld } from "../../src/discord/admin.ts";
import { defineCommand } from "../../src/discord/command.ts";
import { carried, user } from "../../src/discord/options.ts";
import { resetDone, resetPreview, scopePhrase } from "../../src/discord/screens/admin/resets.ts";
import { censusOf } from "../../src/play/census.ts";
import { finishReset, planReset } from "../../src/play/resets.ts";
import { openOffer, readOffer, takeOffer } from "../../src/services/account/offers.ts";
import { type Extent, hasGrown } from "../../src/services/admin/resets.ts";
import { refuse } from "../../src/services/refusal.ts";

export default defineCommand({
  name: "admin resetar",
  admin: true,
  options: { jogador: user, mundo: serverWorld, oferta: carried },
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
      return call.visit((visit) => {
        const preview = resetPreview(visit.server, scope, census, openOffer(visit, question, terms));
        return { ...preview, lines: [shown && phrase("resets.grown"), ...preview.lines] };
      });
    }
    const told = phrase("admin.log.reset", { scope: scopePhrase(await play.servers.get(guildId), scope) });
    const reset = planReset(play, call.player, scope, told, shown.newest);
    await call.visit((visit) => takeOffer(visit, question, oferta), reset.begin);
    const campaigns = await finishReset(play, reset);
    // A visit, so that the reply carries no notice from a campaign of the admin's own that has just gone.
    return call.visit(() => resetDone(reset.id, campaigns));
  },
});
