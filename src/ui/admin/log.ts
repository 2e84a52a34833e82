import type { LogEntry, LogPage } from "../../admin/log.ts";
import { md, type Param, phrase, timestamp } from "../../content/phrase.ts";
import { LOG_DAYS } from "../../services/admin/retention.ts";
import { action } from "../action.ts";
import { button } from "../common/buttons.ts";
import { mention } from "../common/status.ts";
import type { Screen } from "../screen.ts";
import { ADMIN_MENU } from "./buttons.ts";

function lineOf({ at, adminId, playerId, action: deed }: LogEntry): Param {
  const line = md`${timestamp(at)} · ${adminId ? mention(adminId) : phrase("admin.log.somebody")} ${deed}`;
  return playerId ? md`${line} → ${mention(playerId)}` : line;
}

export function logScreen({ entries, hasOlder }: LogPage, jogador: string | undefined, page: number): Screen {
  const older = button("▶️", phrase("admin.log.older"), action("admin registro", { jogador, pagina: page + 1 }));
  const newer = button("◀️", phrase("admin.log.newer"), action("admin registro", { jogador, pagina: page - 1 }));
  return {
    title: phrase("admin.log.title"),
    lines: [
      ...(entries.length > 0 ? entries.map(lineOf) : [phrase("admin.log.empty")]),
      md`-# ${phrase("admin.log.kept", { days: LOG_DAYS })}`,
    ],
    rows: [(hasOlder || page > 0) && [{ ...older, disabled: !hasOlder }, page > 0 && newer], [ADMIN_MENU]],
  };
}
