import { md, type Param, phrase } from "../../content/phrase.ts";
import { ANGLER_MOVES } from "../../content/schema/fishing.ts";
import { spriteOf } from "../../content/sprites.ts";
import type { Standings } from "../../play/queries/boards.ts";
import { CLUE_WORDINGS, type Duel, type DuelRound, duelStep, MOVES_TO_END } from "../../services/fishing/duel.ts";
import { hasLearned } from "../../services/fishing/habits.ts";
import { describeWeight } from "../../services/fishing/weights.ts";
import type { Game } from "../../services/kernel/game.ts";
import { action, walking } from "../action.ts";
import { button, FISH, homeRow, lastChanceButtons } from "../common/buttons.ts";
import { resultScreen } from "../common/result.ts";
import { farmerOf, settingOf, skyOf } from "../common/scenes.ts";
import { bar, statusFooter } from "../common/status.ts";
import type { Picture, Screen } from "../screen.ts";

const MOVE_EMOJI = { puxar: "🎣", segurar: "✊", soltar: "🧵" };

function clueLines(game: Game, { fish, clue: { sign, answer, wording } }: Duel): Param[] {
  if (!sign) return [md`> ${phrase(`fishing.clue.${answer}.${CLUE_WORDINGS[wording] ?? "a"}`)}`];
  // The note is a spoiler, so that a player can try their memory first.
  const note = hasLearned(game, fish, sign)
    ? md`${phrase("fishing.noted")} ||${phrase(`fishing.move.${answer}`)}||`
    : phrase("fishing.unknownHabit");
  return [md`> ${phrase(`fishing.habit.${sign}`)}`, md`-# ${note}`];
}

export function duelScreen(game: Game, duel: Duel): Screen {
  const { fish, gains, slips, isLegend } = duel;
  const passo = duelStep(game);
  const moves = ANGLER_MOVES.map((lance) =>
    button(MOVE_EMOJI[lance], phrase(`fishing.move.${lance}`), walking("fisgada", { lance, passo }), "primary"),
  );
  return {
    title: isLegend ? fish : phrase("fishing.bigOne", { fish }),
    lines: [
      ...game.events,
      gains + slips === 0 && md`-# ${phrase("fishing.rules")}`,
      game.events.length > 0 && "",
      ...clueLines(game, duel),
      phrase("fishing.standing", {
        near: bar(gains / MOVES_TO_END, MOVES_TO_END),
        line: bar(1 - slips / MOVES_TO_END, MOVES_TO_END),
      }),
      ...statusFooter(game),
    ],
    rows: [moves, lastChanceButtons(game), homeRow(game)],
  };
}

function catchPicture(game: Game, { fish, site }: Duel, grams: number): Picture {
  const weight = describeWeight(grams);
  return {
    alt: phrase("fishing.picture", { name: game.save.name, fish: fish.name, weight }),
    scene: (t) => ({
      kind: "catch",
      ...settingOf(game, site),
      sky: skyOf(game),
      caption: `${t.show(fish.name)} · ${t.show(weight)}`,
      farmer: farmerOf(game),
      fish: spriteOf(fish),
    }),
  };
}

export function duelRoundScreen(
  game: Game,
  { duel, landed, isOver }: DuelRound,
  records: Standings | undefined,
): Screen {
  if (!isOver) return duelScreen(game, duel);
  const page = button("📓", phrase("fishing.records"), action("peixes", { peixe: duel.fish }));
  const result = resultScreen(game, [{ ...FISH, style: "primary" }, page]);
  if (landed === undefined) return { ...result, tone: "warning" };
  const isRecord = records?.mine?.rank === 1 && records.mine.value === landed;
  const title = isRecord ? phrase("fishing.newRecord") : undefined;
  return { ...result, title, picture: catchPicture(game, duel, landed) };
}
