import { md, type Phrase, phrase } from "../src/content/phrase.ts";
import { action } from "../src/discord/action.ts";
import type { Call } from "../src/discord/call.ts";
import { defineCommand } from "../src/discord/command.ts";
import { carried, flag, hidden } from "../src/discord/options.ts";
import type { Screen } from "../src/discord/screen.ts";
import { confirmRow } from "../src/discord/screens/admin/buttons.ts";
import { button, START } from "../src/discord/screens/buttons.ts";
import { elsewhere, eraseAccount, erasingRecords, type Holdings, holdingsOf } from "../src/play/personal-data.ts";
import { erase } from "../src/services/account/erasure.ts";
import { openOffer, readOffer, takeOffer } from "../src/services/account/offers.ts";
import type { PlayerKey } from "../src/services/save.ts";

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
  return call.visit((visit): Screen => {
    if (counts.campaigns + counts.copies + counts.entries + held.parts === 0) {
      return { audience: "private", lines: [phrase("erase.nothing")], rows: [[wider]] };
    }
    const offer = openOffer(visit, questionFor(everywhere), JSON.stringify(held.campaignIds));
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
  options: { oferta: carried, todos: hidden(flag) },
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
    await call.visit((visit) => {
      takeOffer(visit, question, oferta);
      erase(visit);
    }, erasingRecords(call.player));
    play.forget(call.player);
    const done = phrase(everywhere ? "erase.doneEverywhere" : "erase.done");
    return { audience: "private", tone: "good", lines: [done], rows: [[START]] };
  },
});
