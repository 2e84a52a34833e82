import { type Param, phrase } from "../../content/phrase.ts";
import type { Standings } from "../../play/queries/boards.ts";
import { floorIn } from "../../services/kernel/depth.ts";
import { activeGame, type Session } from "../../services/kernel/game.ts";
import { action } from "../action.ts";
import { button, panelOrStart } from "../common/buttons.ts";
import { standingsLines } from "../common/standings.ts";
import type { Screen } from "../screen.ts";

export const DEPTH_RECORD = button("🕳️", phrase("depth.shortcut"), action("profundidade"));

/** `table` is left out for whoever plays alone. */
export function depthRecordScreen(session: Session, table: Standings | undefined): Screen {
  const game = activeGame(session);
  const show = (floor: number): Param => phrase("depth.floor", { floor });
  return {
    title: phrase("depth.title"),
    lines: [
      game && phrase("depth.own", { floor: floorIn(game) }),
      phrase("depth.rule"),
      ...(table ? ["", ...standingsLines(table, show)] : []),
    ],
    rows: [[panelOrStart(session)]],
  };
}
