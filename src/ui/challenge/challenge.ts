import { SKILL_PACE } from "../../content/challenge/world.ts";
import { md, type Param, phrase, timestamp } from "../../content/phrase.ts";
import type { Standings } from "../../play/queries/boards.ts";
import { scoreOf } from "../../services/challenge/results.ts";
import { runUnderWay } from "../../services/challenge/runs.ts";
import { bestIn, type Challenge, challengeOf } from "../../services/challenge/weeks.ts";
import { isInChallenge, RUN_DAYS } from "../../services/kernel/challenge.ts";
import { activeGame, gameOf, type Session } from "../../services/kernel/game.ts";
import { thisWeek } from "../../services/kernel/real-dates.ts";
import type { Save } from "../../services/kernel/save.ts";
import { action } from "../action.ts";
import { backTo, button, panelOrStart, START } from "../common/buttons.ts";
import { farmerOf } from "../common/scenes.ts";
import { standingsLines } from "../common/standings.ts";
import { dotted } from "../common/status.ts";
import type { Optional, Screen } from "../screen.ts";
import { boardButton, CHALLENGE, LEAVE_RUN, RESUME_RUN, START_RUN, starRow, twistPicture } from "./pieces.ts";

function standingLines(session: Session, challenge: Challenge, table: Standings | undefined): Optional<Param>[] {
  const score = bestIn(session.account, challenge);
  const best = score !== undefined && phrase("challenge.best", { score });
  const [leader] = table?.top ?? [];
  return [
    leader && table?.mine?.rank !== 1 && phrase("challenge.leader", { name: leader.name, score: leader.value }),
    best && table?.mine ? phrase("challenge.standing", { best, rank: table.mine.rank, total: table.total }) : best,
  ];
}

function underWayLines(session: Session, run: Save, { week }: Challenge): Optional<Param>[] {
  return [
    phrase("challenge.underWay", { day: run.day, days: RUN_DAYS, score: scoreOf(gameOf(session, run)) }),
    challengeOf(run).week < week && md`-# ${phrase("challenge.earlierWeek")}`,
  ];
}

export function challengeScreen(
  session: Session,
  challenge: Challenge,
  table: Standings | undefined,
  displayName: string,
): Screen {
  const { twist, week } = challenge;
  const { account } = session;
  const run = runUnderWay(account);
  const game = activeGame(session);
  const isNewcomer = !run && bestIn(account, challenge) === undefined;
  const clock = phrase("challenge.clock", { minutes: twist.minutesPerAction, pace: SKILL_PACE });
  const restart = button("🔄", phrase("challenge.restart"), START_RUN.action);
  return {
    title: phrase("challenge.title", { twist }),
    lines: [
      isNewcomer && phrase("challenge.rules"),
      md`> ${twist.description}`,
      md`-# 💡 ${twist.hint}`,
      dotted(...twist.stars.map((needed, index) => md`${starRow(index + 1)}\u00a0${needed}`)),
      ...standingLines(session, challenge, table),
      ...(run ? underWayLines(session, run, challenge) : []),
      md`-# ${clock} ${phrase("challenge.ends", { when: timestamp(thisWeek(session).endsAt) })}`,
      table && account.saves.length === 0 && md`-# ${phrase("challenge.guest", { name: displayName })}`,
    ],
    picture: !run && twistPicture(twist, phrase("challenge.shortcut"), { farmer: game && farmerOf(game) }),
    rows: [
      [run ? RESUME_RUN : START_RUN, table && boardButton(week)],
      [isInChallenge(session) ? LEAVE_RUN : panelOrStart(session), run && restart],
    ],
  };
}

export function restartScreen(run: Save): Screen {
  const restarting = action("desafio", { acao: "comecar", tentativa: run.id });
  return {
    tone: "warning",
    lines: [phrase("challenge.restartWarning", { day: run.day })],
    rows: [[RESUME_RUN, button("🔄", phrase("challenge.restart"), restarting, "danger")]],
  };
}

/** For somebody with no farm to go back to. */
export function leftScreen({ events }: Session): Screen {
  return { lines: [...events, phrase("challenge.noFarm")], rows: [[START, CHALLENGE]] };
}

export function challengeBoardScreen(session: Session, { week, twist }: Challenge, table: Standings): Screen {
  const current = thisWeek(session).index;
  const otherWeek =
    week === current
      ? boardButton(current - 1, phrase("challenge.lastWeek"))
      : boardButton(current, phrase("challenge.thisWeek"));
  return {
    title: phrase("challenge.boardTitle", { twist }),
    lines: standingsLines(table, (score) => md`🪙 ${score}`),
    rows: [[backTo(CHALLENGE.action), otherWeek]],
  };
}
