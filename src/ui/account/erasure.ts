import type { Holdings } from "../../admin/personal-data.ts";
import { md, phrase } from "../../content/phrase.ts";
import { action } from "../action.ts";
import { button, confirmRow, START } from "../common/buttons.ts";
import type { Button, Optional, Screen } from "../screen.ts";

export interface ErasurePreview {
  readonly held: Holdings;
  /** How many other servers hold something on the user. */
  readonly servers: number;
  /** Whether this erasure includes them. */
  readonly everywhere: boolean;
}

function everywhereButton({ servers, everywhere }: ErasurePreview): Optional<Button> {
  if (everywhere || servers === 0) return undefined;
  return button("🌐", phrase("erase.everywhere", { servers }), action("apagar", { todos: true }));
}

export function nothingToEraseScreen(preview: ErasurePreview): Screen {
  return { audience: "private", lines: [phrase("erase.nothing")], rows: [[everywhereButton(preview)]] };
}

export function erasureScreen(preview: ErasurePreview, offer: number, { hasGrown }: { hasGrown: boolean }): Screen {
  const { held, servers, everywhere } = preview;
  const counts = { campaigns: held.campaignIds.length, copies: held.copies, entries: held.entries };
  return {
    audience: "private",
    tone: "danger",
    title: everywhere ? phrase("erase.titleEverywhere", { servers }) : phrase("erase.title"),
    lines: [hasGrown && phrase("erase.grown"), phrase("erase.preview", counts), md`-# ${phrase("erase.kept")}`],
    rows: [
      [everywhereButton(preview)],
      confirmRow(phrase("erase.confirm"), action("apagar", { todos: everywhere || undefined }), offer),
    ],
  };
}

export function erasedScreen({ everywhere }: ErasurePreview): Screen {
  const done = phrase(everywhere ? "erase.doneEverywhere" : "erase.done");
  return { audience: "private", tone: "good", lines: [done], rows: [[START]] };
}
