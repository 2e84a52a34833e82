import { joined, md, type Param, phrase } from "../../content/phrase.ts";
import type { Festival } from "../../content/world.ts";
import type { Game } from "../../services/kernel/game.ts";
import { describeGoods } from "../../services/kernel/inventory.ts";
import {
  type ContestState,
  DANCE,
  type Dance,
  DERBY,
  type Derby,
  type Fair,
  HUNT,
  type Hunt,
  type Moves,
} from "../../services/valley/contests.ts";
import { contestOf, contestTurn, festivalOn, festivalScore, nextFestival } from "../../services/valley/festivals.ts";
import { type Action, action, walking } from "../action.ts";
import { button, homeRow } from "../common/buttons.ts";
import { datePhrase, statusFooter } from "../common/status.ts";
import type { Button, Field, Optional, Screen } from "../screen.ts";

interface ContestView {
  readonly lines: readonly Optional<Param>[];
  readonly rows: readonly Optional<Button>[][];
}

type MoveAction = (move: number) => Action;

const STEPS = [
  { emoji: "⬅️", label: phrase("festival.step.left") },
  { emoji: "➡️", label: phrase("festival.step.right") },
  { emoji: "🔄", label: phrase("festival.step.spin") },
  { emoji: "👏", label: phrase("festival.step.clap") },
];

function bedName(number: number): string {
  return `${"ABC"[Math.floor(number / HUNT.columns)]}${(number % HUNT.columns) + 1}`;
}

function bedRows<Cell>(cell: (bed: number) => Cell): Cell[][] {
  return Array.from({ length: HUNT.rows }, (_, row) =>
    Array.from({ length: HUNT.columns }, (_bed, column) => cell(row * HUNT.columns + column)),
  );
}

function huntStage({ distances }: Hunt, move: MoveAction): ContestView {
  // A dug bed has no emoji: a wider button would push its row out of the grid.
  const bed = (number: number): Button => {
    const steps = distances.get(number);
    return steps === undefined
      ? button(undefined, bedName(number), move(number), "success")
      : { ...button(undefined, steps, move(number)), disabled: true };
  };
  return {
    lines: [
      ...[...distances].map(([dug, steps]) => phrase("festival.clue", { bed: bedName(dug), steps })),
      phrase("festival.digsLeft", { left: HUNT.digs - distances.size }),
    ],
    rows: bedRows(bed),
  };
}

/** The beds once the hunt is over: the holes, and where the prize was. */
function huntReveal({ prize, distances }: Hunt): Optional<Param>[] {
  const face = (bed: number): string => (bed === prize ? "🎁" : distances.has(bed) ? "🕳️" : "🌷");
  return [
    !distances.has(prize) && phrase("festival.prizeWas", { bed: bedName(prize) }),
    ...bedRows(face).map((row) => joined(" ", row)),
  ];
}

function derbyStage({ weight, castsLeft }: Derby, move: MoveAction): ContestView {
  const hooked = weight !== undefined;
  return {
    lines: [hooked && phrase("festival.hooked", { weight }), phrase("festival.castsLeft", { left: castsLeft })],
    rows: [
      [
        button("🎣", phrase(hooked ? "festival.castAgain" : "festival.cast"), move(DERBY.cast), "primary"),
        hooked && button("⚖️", phrase("festival.keep"), move(DERBY.keep), "success"),
      ],
    ],
  };
}

function fairStage({ stall, worth }: Fair, move: MoveAction): ContestView {
  return {
    lines: [...stall.map((item) => md`${item} · ${item.price ?? 0}`), phrase("festival.stall", { worth })],
    rows: [[button("🎪", phrase("festival.show"), move(0), "success")]],
  };
}

function stepsLine(steps: Moves, blanks = 0): Param {
  return md`## ${joined(" ", [...steps.map((step) => STEPS[step]?.emoji ?? ""), ...Array<string>(blanks).fill("▫️")])}`;
}

function danceStage({ round, call, danced }: Dance, move: MoveAction): ContestView {
  const heading = phrase("festival.round", { round: round + 1, rounds: DANCE.rounds.length });
  if (!danced) {
    const ready = button("💃", phrase("festival.ready"), move(DANCE.ready), "success");
    return { lines: [heading, stepsLine(call)], rows: [[ready]] };
  }
  return {
    lines: [heading, stepsLine(danced, call.length - danced.length)],
    rows: [STEPS.map(({ emoji, label }, step) => button(emoji, label, move(step), "primary"))],
  };
}

function stageOf(state: ContestState, move: MoveAction): ContestView {
  switch (state.contest) {
    case "hunt":
      return huntStage(state, move);
    case "derby":
      return derbyStage(state, move);
    case "fair":
      return fairStage(state, move);
    case "dance":
      return danceStage(state, move);
  }
}

function prizesField(game: Game, { contest, prizes }: Festival): Field {
  return {
    name: phrase("festival.prizes"),
    lines: prizes.map((prize) =>
      phrase("festival.prize", { contest, score: prize.score, goods: describeGoods(game, prize) }),
    ),
  };
}

function comingScreen(game: Game): Screen {
  const rows = [[button("📅", phrase("calendar.shortcut"), action("calendario"))], homeRow(game)];
  const next = nextFestival(game);
  if (!next) return { lines: [phrase("festival.none")], rows };
  const { festival, inDays } = next;
  return {
    title: festival,
    lines: [
      phrase("festival.coming", { days: inDays, date: datePhrase(game.save.day + inDays) }),
      md`*${festival.description}*`,
      phrase(`festival.rules.${festival.contest}`),
    ],
    fields: [prizesField(game, festival)],
    rows,
  };
}

/** Today's contest as it stands, or on any other day the festival to come. */
export function festivalScreen(game: Game): Screen {
  const festival = festivalOn(game);
  if (!festival) return comingScreen(game);
  const { contest } = festival;
  const score = festivalScore(game);
  const state = contestOf(game, festival);
  if (score !== undefined) {
    const [verdict = phrase("event.contestOver", { contest, score }), ...rewards] = game.events;
    const reveal = state.contest === "hunt" ? huntReveal(state) : [];
    const lines = [verdict, ...reveal, ...rewards, ...statusFooter(game)];
    return { title: festival, tone: "good", lines, rows: [homeRow(game)] };
  }
  const vez = contestTurn(game, festival);
  const stage = stageOf(state, (lance) => walking("festa", { lance, vez }));
  return {
    title: festival,
    lines: [
      md`*${festival.description}*`,
      phrase(`festival.rules.${contest}`),
      "",
      ...stage.lines,
      ...statusFooter(game),
    ],
    fields: [prizesField(game, festival)],
    rows: [...stage.rows, homeRow(game)],
  };
}
