// Stepped play: one frame, what the last step did, and the moves.
import { markup, md, type Param, phrase } from "../../content/phrase.ts";
import { arcadeTurn } from "../../services/arcade/cabinet.ts";
import { PLAYER, SWARM_SIZE } from "../../services/arcade/field.ts";
import { endingOf, type Happening, isSafe, type Run, type RunEnding } from "../../services/arcade/simulation.ts";
import { type ArcadeMove, type Forecast, forecast, MOVES, STEP_TICKS } from "../../services/arcade/steps.ts";
import { isAngry, isShielded, livingLocusts, shareAlive } from "../../services/arcade/swarm.ts";
import type { Game } from "../../services/kernel/game.ts";
import { action } from "../action.ts";
import { button, PANEL } from "../common/buttons.ts";
import { bar, dotted } from "../common/status.ts";
import type { Button, Screen } from "../screen.ts";
import { framePicture } from "./frame.ts";
import { ARCADE_MENU, ARCADE_TITLE, HIGH_SCORES, newRunButton } from "./menu.ts";

const MOVE_EMOJI: Record<ArcadeMove, string> = {
  dashLeft: "⏪",
  left: "◀️",
  stay: "🎯",
  right: "▶️",
  dashRight: "⏩",
  up: "🔼",
  down: "🔽",
};

function standing(run: Run): Param {
  const hearts = markup("❤️".repeat(run.hearts) + "🖤".repeat(PLAYER.lives - run.hearts));
  const swarm = md`🦗 ${bar(shareAlive(run.swarm), 6)} ${livingLocusts(run.swarm).length}/${SWARM_SIZE}`;
  return dotted(hearts, swarm, md`**${phrase("arcade.points", { score: run.score })}**`);
}

function lastStep(happenings: readonly Happening[]): Param {
  const told = (["heartLost", "kill", "hit", "miss"] as const).flatMap((kind) => {
    const count = happenings.filter((happening) => happening.kind === kind).length;
    return count > 0 ? [phrase(`arcade.step.${kind}`, { count })] : [];
  });
  return told.length > 0 ? dotted(...told) : phrase("arcade.step.quiet");
}

function outlook(run: Run): Param {
  return dotted(
    phrase(run.swarm.heading > 0 ? "arcade.step.fliesRight" : "arcade.step.fliesLeft"),
    isAngry(run.swarm) && phrase("arcade.step.angry"),
    isShielded(run.tick) && phrase("arcade.step.shielded"),
    !isShielded(run.tick) && isShielded(run.tick + STEP_TICKS) && phrase("arcade.step.shieldNext"),
    isSafe(run) && phrase("arcade.step.safe", { steps: Math.ceil((run.safeUntil - run.tick) / STEP_TICKS) }),
  );
}

function endScreen(game: Game, run: Run, ending: RunEnding): Screen {
  const title = phrase(`arcade.page.${ending}`);
  return {
    title,
    tone: ending === "won" ? "good" : "danger",
    lines: [standing(run), ...game.events],
    picture: framePicture(run, [], title),
    // One row, so that another tap where the sideways moves were lands on the picture and does not skip the result.
    rows: [[PANEL, HIGH_SCORES, newRunButton(game, phrase("arcade.playAgain"), "primary")]],
  };
}

/** `happenings` are those of the step just taken, if there was one. */
export function stepScreen(game: Game, run: Run, happenings?: readonly Happening[]): Screen {
  const ending = endingOf(run);
  if (ending) return endScreen(game, run, ending);

  const ahead = Object.fromEntries(MOVES.map((move) => [move, forecast(run, move)])) as Record<ArcadeMove, Forecast>;
  const moveButton = (move: ArcadeMove): Button => {
    const { hits } = ahead[move];
    const does = action("fliperama-passo", { lance: move, vez: arcadeTurn(game) });
    return button(MOVE_EMOJI[move], hits, does, hits > 0 ? "primary" : "secondary");
  };
  const risky = MOVES.filter((move) => ahead[move].hurts).map((move) => phrase(`arcade.move.${move}`));
  // With every danger pointed out there is nothing to decide, so the warnings teach the first half and then stop.
  const warns = !isAngry(run.swarm);
  const stops = MOVES.filter((move) => move !== "stay").map((move) => ({
    ...ahead[move],
    hurts: warns && ahead[move].hurts,
  }));
  return {
    title: ARCADE_TITLE,
    tone: happenings?.some(({ kind }) => kind === "heartLost") ? "danger" : undefined,
    // Always as many lines, so that the buttons stay under the player's thumb.
    lines: [
      standing(run),
      happenings ? lastStep(happenings) : phrase("arcade.step.yourMove"),
      outlook(run),
      phrase(warns ? (ahead.stay.hurts ? "arcade.step.dodge" : "arcade.step.clear") : "arcade.step.unwarned"),
      md`-# ${phrase(warns ? "arcade.step.legend" : "arcade.step.trails")}`,
    ],
    // The alt text always warns, since it stands in for the trails.
    picture: framePicture(run, stops, phrase("arcade.step.alt", { count: risky.length, moves: risky })),
    rows: [
      (["dashLeft", "left", "stay", "right", "dashRight"] as const).map(moveButton),
      [ARCADE_MENU, moveButton("up"), moveButton("down")],
    ],
  };
}
