import type { ErasureOffer } from "../../admin/erasure.ts";
import { md, phrase } from "../../content/phrase.ts";
import { action } from "../action.ts";
import { button, confirmRow, START } from "../common/buttons.ts";
import type { Screen } from "../screen.ts";

/** `everywhere` says whether the erasure includes the user's other servers. */
export function erasureScreen({ held, servers, offer, hasGrown }: ErasureOffer, everywhere: boolean): Screen {
  const widen = button("🌐", phrase("erase.everywhere", { servers }), action("apagar", { todos: true }));
  const widenRow = [!everywhere && servers > 0 && widen];
  if (offer === undefined) return { audience: "private", lines: [phrase("erase.nothing")], rows: [widenRow] };
  const counts = { campaigns: held.campaignIds.length, copies: held.copies, entries: held.entries };
  return {
    audience: "private",
    tone: "danger",
    title: everywhere ? phrase("erase.titleEverywhere", { servers }) : phrase("erase.title"),
    lines: [hasGrown && phrase("erase.grown"), phrase("erase.preview", counts), md`-# ${phrase("erase.kept")}`],
    rows: [widenRow, confirmRow(phrase("erase.confirm"), action("apagar", { todos: everywhere || undefined }), offer)],
  };
}

export function erasedScreen(everywhere: boolean): Screen {
  const done = phrase(everywhere ? "erase.doneEverywhere" : "erase.done");
  return { audience: "private", tone: "good", lines: [done], rows: [[START]] };
}
