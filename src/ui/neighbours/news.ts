import { md, type Param, phrase } from "../../content/phrase.ts";
import type { Game } from "../../services/kernel/game.ts";
import type { GoodsNotice } from "../../services/kernel/notices.ts";
import { countIn } from "../../services/kernel/parts.ts";
import { guestbookOf } from "../../services/neighbours/guestbook.ts";
import { dotted } from "../common/status.ts";
import { compact } from "../screen.ts";

/** One line, however many came. A lone note is quoted, and several wait in the guestbook. */
export function visitsLine(game: Game, { userIds, items, gold }: GoodsNotice, callers: readonly Param[]): Param {
  const favours = countIn(items, "favours");
  const notes = countIn(items, "notes");
  const note = userIds.length === 1 && notes > 0 && guestbookOf(game).find(({ userId }) => userId === userIds[0])?.note;
  const left = compact([
    favours > 0 && phrase("neighbours.news.favours", { count: favours }),
    gold > 0 && md`+${gold} 🪙`,
    note ? md`“${phrase(`neighbours.note.${note}`)}”` : notes > 0 && phrase("neighbours.news.notes", { count: notes }),
  ]);
  return phrase("neighbours.news.came", { callers, count: userIds.length, left: dotted(...left) });
}
