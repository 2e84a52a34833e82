// The arcade's menu, its high scores, and the news of a run on the page.
import { md, type Param, phrase, timestamp } from "../../content/phrase.ts";
import type { Standings } from "../../play/queries/boards.ts";
import { arcadeTurn, boardOfMode, unfinishedRun } from "../../services/arcade/cabinet.ts";
import { MODES, type Mode } from "../../services/arcade/simulation.ts";
import type { Game } from "../../services/kernel/game.ts";
import { action } from "../action.ts";
import { backTo, button, PANEL } from "../common/buttons.ts";
import { standingsLines } from "../common/standings.ts";
import { dotted } from "../common/status.ts";
import type { Button, Screen } from "../screen.ts";

const MODE_EMOJI: Record<Mode, string> = { pc: "⌨️", mobile: "📱", stepped: "👣" };

export const ARCADE_TITLE = md`🕹️ ${phrase("arcade.page.title")}`;
export const ARCADE_MENU = button("🕹️", phrase("arcade.menu"), action("fliperama", { menu: true }));
export const HIGH_SCORES = button("🏆", phrase("arcade.highScores"), action("fliperama-recordes"));

export function newRunButton(game: Game, label: Param, style?: Button["style"]): Button {
  return button(MODE_EMOJI.stepped, label, action("fliperama-nova", { vez: arcadeTurn(game) }), style);
}

function modeName(mode: Mode): Param {
  return md`${MODE_EMOJI[mode]} ${phrase(`arcade.mode.${mode}`)}`;
}

export function arcadeMenu(game: Game, link: { url: string; expiresAt: number } | undefined): Screen {
  const bests = MODES.flatMap((mode) => {
    const best = game.save.scores.get(boardOfMode(mode));
    return best === undefined ? [] : [md`${modeName(mode)} **${best}**`];
  });
  const isMidRun = unfinishedRun(game) !== undefined;
  const stepped = isMidRun
    ? button("▶️", phrase("arcade.resume"), action("fliperama"), "primary")
    : newRunButton(game, phrase("arcade.playStepped"), "primary");
  return {
    title: ARCADE_TITLE,
    // Whoever holds the link plays as its owner.
    audience: link && "private",
    lines: [
      phrase("arcade.page.story"),
      "",
      link && phrase("arcade.onPage", { expiry: timestamp(link.expiresAt) }),
      phrase("arcade.inSteps"),
    ],
    fields: [
      {
        name: phrase("arcade.rules"),
        lines: [phrase("arcade.page.rules"), md`-# ${phrase("arcade.scoring")}`, md`-# ${phrase("arcade.prizes")}`],
      },
      bests.length > 0 && { name: phrase("arcade.yourBest"), lines: [dotted(...bests)] },
    ],
    rows: [
      [link && { emoji: "🎮", label: phrase("arcade.playOnPage"), url: link.url }, stepped],
      [PANEL, HIGH_SCORES, isMidRun && newRunButton(game, phrase("arcade.restart"), "danger")],
    ],
  };
}

export function highScoresScreen(tables: readonly { mode: Mode; table: Standings }[]): Screen {
  return {
    title: dotted(ARCADE_TITLE, phrase("arcade.highScores")),
    lines: [],
    fields: tables.map(({ mode, table }) => ({
      name: modeName(mode),
      lines: standingsLines(table, (score) => phrase("arcade.points", { score })),
    })),
    rows: [[backTo(ARCADE_MENU.action), PANEL]],
  };
}

export function pageResultScreen(game: Game): Screen {
  const again = { ...ARCADE_MENU, label: phrase("arcade.playAgain"), style: "primary" } as const;
  return { title: ARCADE_TITLE, tone: "good", lines: game.events, rows: [[again, HIGH_SCORES], [PANEL]] };
}
