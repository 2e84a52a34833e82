import { phrase } from "../../content/phrase.ts";
import { exportAccount, type Records } from "../../services/account/export.ts";
import { type Account, activeSave } from "../../services/kernel/save.ts";
import { action } from "../action.ts";
import { button, PANEL, START } from "../common/buttons.ts";
import type { Attachment, Button, Optional, Screen } from "../screen.ts";

function exportFile(data: unknown): Attachment {
  return { name: "vale-do-ipe.json", data: JSON.stringify(data, null, 2) };
}

function everywhereButton(servers: number): Optional<Button> {
  return servers > 0 && button("🌐", phrase("export.everywhere", { servers }), action("exportar", { todos: true }));
}

function holdsAnything(account: Account, records: Records): boolean {
  return account.parts.size > 0 || Object.values(records).some((list) => list.length > 0);
}

/** With no campaign there is no file, unless the user asks for what is left. */
export function nothingToExportScreen(account: Account, records: Records, otherServers: number): Screen {
  const hasLeftovers = holdsAnything(account, records);
  const download = button("📤", phrase("export.download"), action("exportar", { resto: true }));
  return {
    audience: "private",
    lines: [phrase("refusal.noSave"), hasLeftovers && phrase("export.leftovers")],
    rows: [[START, hasLeftovers && download, everywhereButton(otherServers)]],
  };
}

export function exportScreen(account: Account, records: Records, otherServers: number): Screen {
  const save = activeSave(account);
  return {
    audience: "private",
    lines: [save ? phrase("export.done", { name: save.name }) : phrase("export.doneWithoutSave")],
    files: [exportFile(exportAccount(account, records))],
    rows: [[save ? PANEL : START, everywhereButton(otherServers)]],
  };
}

export function exportEverywhereScreen(byServer: Record<string, unknown>, otherServers: number): Screen {
  return {
    audience: "private",
    lines: [phrase("export.doneEverywhere", { servers: otherServers })],
    files: [exportFile({ servers: byServer })],
  };
}
