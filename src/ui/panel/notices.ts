import { md, type Param, phrase, timestamp } from "../../content/phrase.ts";
import type { ResetNews } from "../../services/admin/reset-news.ts";
import { UNDO_DAYS } from "../../services/admin/retention.ts";
import { appetiteLeft } from "../../services/bag/appetite.ts";
import { passOutAt } from "../../services/kernel/clock.ts";
import { ENERGY_AFTER_PASSING_OUT } from "../../services/kernel/energy.ts";
import type { Game } from "../../services/kernel/game.ts";
import { describeGoods, stacks } from "../../services/kernel/inventory.ts";
import { type GoodsNotice, MAX_NAMED, type Notice, summed, unseenNotices } from "../../services/kernel/notices.ts";
import { countIn } from "../../services/kernel/parts.ts";
import { TOGETHER } from "../admin/buttons.ts";
import { EAT, lastChanceButtons, PANEL, sleepButton } from "../common/buttons.ts";
import { mention, statusFooter } from "../common/status.ts";
import { featNews, shareOffer } from "../feats/news.ts";
import { farmTitle } from "../home/title.ts";
import { visitsLine } from "../neighbours/news.ts";
import { type Button, compact, type Screen } from "../screen.ts";
import { morningLines, morningTitle } from "./morning.ts";

function peopleIn({ userIds }: GoodsNotice): Param[] {
  const named = userIds.slice(0, MAX_NAMED).map(mention);
  return userIds.length > MAX_NAMED ? [...named, phrase("market.others")] : named;
}

function linesOf(game: Game, notice: Notice): readonly Param[] {
  const energy = ENERGY_AFTER_PASSING_OUT;
  switch (notice.kind) {
    case "morning":
      return [md`**${morningTitle(notice)}**`, ...morningLines(game, notice)];
    case "news":
      return notice.news;
    case "reminder":
      return [phrase("news.reminder"), ...notice.news.map((line) => md`> ${line}`)];
    case "sold":
      return [
        phrase("market.sales", { buyers: peopleIn(notice), goods: stacks(game, notice.items), gold: notice.gold }),
      ];
    case "visited":
      return [visitsLine(game, notice, peopleIn(notice))];
    case "applauded":
      return [phrase("feats.heard", { count: countIn(notice.items, "people") })];
    case "feat":
      return featNews(game, notice.feat, notice.isPosted);
    case "given":
      return [phrase("event.adminGave", { goods: describeGoods(game, notice) })];
    case "taken":
      return [phrase("event.adminTook", { goods: describeGoods(game, notice) })];
    case "lastCall":
      return [phrase("notice.lastCall", { energy, wait: timestamp(passOutAt(game) ?? game.now) })];
    case "exhausted":
      return [phrase("notice.exhausted", { energy })];
    default:
      return [phrase(`notice.${notice.kind}`)];
  }
}

function choicesFor(game: Game, notices: readonly Notice[]): Button[] {
  const warnsOf = (...kinds: Notice["kind"][]): boolean => notices.some((notice) => kinds.includes(notice.kind));
  if (!warnsOf("bedtime", "lastCall", "tired", "exhausted")) return warnsOf("squareOffer") ? [TOGETHER] : [];
  const lastChance = lastChanceButtons(game);
  if (lastChance.length > 0) return [...lastChance, sleepButton(game)];
  return compact([
    warnsOf("tired") && appetiteLeft(game) > 0 && EAT,
    warnsOf("bedtime") && { ...PANEL, emoji: "🕯️", label: phrase("button.keepPlaying") },
    sleepButton(game, "success"),
  ]);
}

/** What stands above the next reply; undefined if there is nothing to tell. */
export function noticesScreen(game: Game, notices: readonly Notice[]): Screen | undefined {
  if (notices.length === 0) return undefined;
  const feat = notices.findLast((notice) => notice.kind === "feat");
  return {
    tone: "warning",
    lines: summed(notices).flatMap((notice) => linesOf(game, notice)),
    rows: [[feat && shareOffer(game, feat.feat), ...choicesFor(game, notices)]],
  };
}

/** The latest notice as a message of its own. */
export function pushScreen(game: Game): Screen | undefined {
  const latest = unseenNotices(game).at(-1);
  if (!latest) return undefined;
  return {
    tone: "warning",
    title: farmTitle(game.save),
    lines: [...linesOf(game, latest), ...statusFooter(game)],
    rows: [[latest.kind !== "bedtime" && PANEL, ...choicesFor(game, [latest])]],
  };
}

/** The notices of a reply, under the news of any reset, which a player may get with no campaign left. */
export function newsScreen(
  game: Game | undefined,
  notices: readonly Notice[],
  resets: readonly ResetNews[],
): Screen | undefined {
  const screen = game && noticesScreen(game, notices);
  if (resets.length === 0) return screen;
  const lines = resets.map(({ kind, at, campaigns }) => {
    const params = { campaigns, when: timestamp(at) };
    return kind === "undo" ? phrase("resets.undo", params) : phrase("resets.reset", { ...params, days: UNDO_DAYS });
  });
  return { ...screen, tone: "warning", lines: [...lines, ...(screen?.lines ?? [])] };
}
