import { elsewhere, eraseAccount, erasingRecords, type Holdings, holdingsOf } from "../src/admin/personal-data.ts";
import { md, type Phrase, phrase } from "../src/content/phrase.ts";
import { erase } from "../src/services/account/erasure.ts";
import { openOffer, readOffer, takeOffer } from "../src/services/account/offers.ts";
import type { PlayerKey } from "../src/services/kernel/save.ts";
import { action } from "../src/ui/action.ts";
import { confirmRow } from "../src/ui/admin/buttons.ts";
import type { Call } from "../src/ui/call.ts";
import { defineCommand } from "../src/ui/command.ts";
import { button, START } from "../src/ui/common/buttons.ts";
import { flag, hidden, hiddenNumber } from "../src/ui/options.ts";
import type { Screen } from "../src/ui/screen.ts";

const questionFor = (everywhere: boolean): string => (everywhere ? "erase:everywhere" : "erase");

/** `servers` are the others that hold something on the user; `everywhere`, whether this erasure takes them in. */
interface Reach {
  readonly servers: readonly PlayerKey[];
  readonly everywhere: boolean;
}

function ask(call: Call, held: Holdings, { servers, everywhere }: Reach, above?: Phrase): Promise<Screen> {
  const counts = { campaigns: held.campaignIds.length, copies: held.copies, entries: held.entries };
  const label = phrase("erase.everywhere", { servers: servers.length });
  const wider = !everywhere && servers.length > 0 && button("🌐", label, action("apagar", { todos: true }));
  return call.transact((session): Screen => {
    if (counts.campaigns + counts.copies + counts.entries + held.parts === 0) {
      return { audience: "private", lines: [phrase("erase.nothing")], rows: [[wider]] };
    }
    const offer = openOffer(session, questionFor(everywhere), JSON.stringify(held.campaignIds));
    return {
      audience: "private",
      tone: "danger",
      title: everywhere ? phrase("erase.titleEverywhere", { servers: servers.length }) : phrase("erase.title"),
      lines: [above, phrase("erase.preview", counts), md`-# ${phrase("erase.kept")}`],
      rows: [confirmRow(phrase("erase.confirm"), action("apagar", { todos: everywhere || undefined }), offer), [wider]],
    };
  });
}

export default defineCommand({
  name: "apagar",
  always: true,
  options: { oferta: hiddenNumber, todos: hidden(flag) },
  async run(call, { oferta, todos: everywhere = false }) {
    const { play } = call.bot;
    const reach = { servers: await elsewhere(play, call.player), everywhere };
    const others = everywhere ? reach.servers : [];
    const held = await holdingsOf(play, [call.player, ...others]);
    if (oferta === undefined) return ask(call, held, reach);

    const question = questionFor(everywhere);
    const shownIds: number[] = JSON.parse(readOffer(await play.peek(call.player), question, oferta) || "[]");
    if (held.campaignIds.some((id) => !shownIds.includes(id))) return ask(call, held, reach, phrase("erase.grown"));
    // The account that holds the offer goes last, so that after a failure the same button finishes the job.
    for (const player of others) await eraseAccount(play, player);
    await call.transact((session) => {
      takeOffer(session, question, oferta);
      erase(session);
    }, erasingRecords(call.player));
    play.forget(call.player);
    const done = phrase(everywhere ? "erase.doneEverywhere" : "erase.done");
    return { audience: "private", tone: "good", lines: [done], rows: [[START]] };
  },
});
