import type { FinishedReset, ResetOffer } from "../../admin/resets.ts";
import { md, type Param, type Phrase, phrase, timestamp } from "../../content/phrase.ts";
import type { Census } from "../../services/admin/census.ts";
import {
  type CampaignSlot,
  COUNTED_CAMPAIGNS,
  describeScope,
  type FinishedUndo,
  type Reset,
  type Scope,
  undoDeadline,
} from "../../services/admin/resets.ts";
import { UNDO_DAYS } from "../../services/admin/retention.ts";
import type { Server } from "../../services/kernel/server.ts";
import { action } from "../action.ts";
import { button, confirmRow } from "../common/buttons.ts";
import type { Page } from "../common/paging.ts";
import { dotted, mention } from "../common/status.ts";
import type { Button, Screen } from "../screen.ts";
import { ADMIN_MENU, RESETS } from "./buttons.ts";

const SKIPPED_SHOWN = 20;

function scopeLine(server: Server, scope: Scope): Param {
  const { userId } = scope;
  return userId === undefined ? describeScope(server, scope) : phrase("admin.scope.user", { player: mention(userId) });
}

export function countsPhrase({ campaigns, players }: Census): Phrase {
  return phrase("admin.counts", { campaigns, players });
}

function undoButton(label: Param, id: number): Button {
  return button("↩️", label, action("admin desfazer", { id }), "primary");
}

export function resetPreview(scope: Scope, { server, census, offer, hasGrown }: ResetOffer): Screen {
  const reset = action("admin resetar", { jogador: scope.userId, mundo: scope.world });
  return {
    tone: "danger",
    title: phrase("admin.reset.title"),
    lines: [
      hasGrown && phrase("resets.grown"),
      phrase("admin.reset.preview", { scope: scopeLine(server, scope), counts: countsPhrase(census) }),
      census.runs > 0 && phrase("challenge.admin.reset", { runs: census.runs }),
      scope.world !== undefined && phrase("admin.reset.worldStays"),
      phrase("admin.reset.undoable", { days: UNDO_DAYS }),
    ],
    rows: [confirmRow(phrase("admin.reset.confirm", { campaigns: census.campaigns }), reset, offer)],
  };
}

export function resetDone({ id, campaigns }: FinishedReset): Screen {
  return {
    tone: "good",
    lines: [phrase("admin.reset.done", { campaigns }), phrase("admin.reset.undoable", { days: UNDO_DAYS })],
    rows: [[undoButton(phrase("admin.undo.button"), id)], [ADMIN_MENU]],
  };
}

function undoLine(reset: Reset, campaigns: number): Phrase {
  const when = timestamp(undoDeadline(reset));
  return campaigns > COUNTED_CAMPAIGNS
    ? phrase("admin.undo.leftMany", { campaigns: COUNTED_CAMPAIGNS, when })
    : phrase("admin.undo.left", { campaigns, when });
}

export function resetsScreen(server: Server, page: Page<Reset>, counts: readonly number[]): Screen {
  const listed = page.shown.flatMap((reset, index) => [
    md`**${index + 1}.** ${dotted(timestamp(reset.at, "dateAndTime"), scopeLine(server, reset.scope))}`,
    md`-# ${undoLine(reset, counts[index] ?? 0)}`,
  ]);
  return {
    title: phrase("admin.undo.title"),
    lines: [phrase(listed.length > 0 ? "admin.undo.intro" : "admin.undo.none", { days: UNDO_DAYS }), ...listed],
    rows: [
      page.shown.map(({ id }, index) => undoButton(phrase("admin.undo.numbered", { number: index + 1 }), id)),
      [ADMIN_MENU, ...page.buttons],
    ],
  };
}

export function undoDone({ campaigns, skipped }: FinishedUndo): Screen {
  const asText = (slots: readonly CampaignSlot[]): string =>
    slots.map(({ userId, name }) => `${userId}\t${name}\n`).join("");
  return {
    tone: skipped.length > 0 ? "warning" : "good",
    lines: [
      phrase("admin.undo.done", { campaigns }),
      skipped.length > 0 && phrase("admin.undo.skipped", { campaigns: skipped.length }),
      ...skipped.slice(0, SKIPPED_SHOWN).map(({ userId, name }) => md`- ${dotted(mention(userId), name)}`),
      skipped.length > SKIPPED_SHOWN && phrase("admin.restAttached"),
    ],
    files: skipped.length > SKIPPED_SHOWN ? [{ name: "skipped.txt", data: asText(skipped) }] : [],
    rows: [[ADMIN_MENU, RESETS]],
  };
}
