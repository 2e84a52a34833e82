import {
  elsewhere,
  eraseAccount,
  erasingRecords,
  holdingsOf,
  holdsNothing,
  leaveGuestbooks,
} from "../src/admin/personal-data.ts";
import { confirmErasure, hasErasureGrown, offerErasure } from "../src/services/account/erasure.ts";
import { erasedScreen, erasureScreen, nothingToEraseScreen } from "../src/ui/account/erasure.ts";
import { defineCommand } from "../src/ui/command.ts";
import { flag, hidden, hiddenNumber } from "../src/ui/options.ts";

export default defineCommand({
  name: "apagar",
  always: true,
  options: { oferta: hiddenNumber, todos: hidden(flag) },
  async run(call, { oferta, todos: everywhere = false }) {
    const { play } = call.bot;
    const scope = everywhere ? "erase:everywhere" : "erase";
    const accountsElsewhere = await elsewhere(play, call.player);
    const others = everywhere ? accountsElsewhere : [];
    const held = await holdingsOf(play, [call.player, ...others]);
    const preview = { held, servers: accountsElsewhere.length, everywhere };
    const hasGrown = oferta !== undefined && hasErasureGrown(await call.peek(), scope, oferta, held.campaignIds);
    if (oferta === undefined || hasGrown) {
      return call.transact((session) => {
        if (holdsNothing(held)) return nothingToEraseScreen(preview);
        return erasureScreen(preview, offerErasure(session, scope, held.campaignIds), { hasGrown });
      });
    }
    // The account that holds the offer goes last, so that after a failure the same button finishes the job.
    for (const player of others) await eraseAccount(play, player);
    await leaveGuestbooks(play, call.player);
    await call.transact((session) => confirmErasure(session, scope, oferta), erasingRecords(call.player));
    play.forget(call.player);
    return erasedScreen(preview);
  },
});
