import { phrase } from "../src/content/phrase.ts";
import { challengeStandings } from "../src/play/queries/challenge.ts";
import { shareResult } from "../src/services/challenge/results.ts";
import { isChallengeSuggested, leaveRun, resumeRun, runToConfirm, startRun } from "../src/services/challenge/runs.ts";
import { challengeOf, challengeOfWeek } from "../src/services/challenge/weeks.ts";
import { activeGame } from "../src/services/kernel/game.ts";
import { thisWeek } from "../src/services/kernel/real-dates.ts";
import { refuse } from "../src/services/kernel/refusal.ts";
import { requireOn } from "../src/services/kernel/switches.ts";
import { action } from "../src/ui/action.ts";
import type { Call } from "../src/ui/call.ts";
import { challengeBoardScreen, challengeScreen, leftScreen, restartScreen } from "../src/ui/challenge/challenge.ts";
import { resultCard } from "../src/ui/challenge/result.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { hiddenNumber, keyword, required } from "../src/ui/options.ts";
import { panelScreen } from "../src/ui/panel/panel.ts";
import type { Screen } from "../src/ui/screen.ts";

async function overview(call: Call): Promise<Screen> {
  const session = await call.peek();
  requireOn(session, "challenge");
  const challenge = challengeOfWeek(thisWeek(session).index);
  const table = await challengeStandings(call.bot.play, call.player, challenge);
  return challengeScreen(session, challenge, table, call.request.displayName);
}

function start(call: Call, agreedRun: number | undefined): Promise<Screen> {
  return call.transact((session) => {
    const run = runToConfirm(session, agreedRun);
    return run ? restartScreen(run) : panelScreen(startRun(session, call.request.displayName));
  });
}

function leave(call: Call): Promise<Screen> {
  return call.transact((session) => {
    leaveRun(session);
    const farm = activeGame(session);
    return farm ? panelScreen(farm) : leftScreen(session);
  });
}

export default defineCommand({
  name: "desafio",
  options: { acao: keyword(["comecar", "sair"], (id) => `challenge.action.${id}`), tentativa: hiddenNumber },
  shortcut: {
    emoji: "🏁",
    label: phrase("challenge.shortcut"),
    action: action("desafio"),
    order: 77,
    shown: isChallengeSuggested,
  },
  run(call, { acao, tentativa }) {
    if (!acao) return overview(call);
    return acao.id === "comecar" ? start(call, tentativa) : leave(call);
  },
});

export const resume = defineAction({
  name: "desafio-continuar",
  run: (call) => call.transact((session) => panelScreen(resumeRun(session))),
});

export const board = defineAction({
  name: "desafio-placar",
  options: { semana: required(hiddenNumber) },
  async run(call, { semana }) {
    const session = await call.peek();
    requireOn(session, "challenge");
    const challenge = challengeOfWeek(semana);
    const table = (await challengeStandings(call.bot.play, call.player, challenge)) ?? refuse("serverOnly");
    return challengeBoardScreen(session, challenge, table);
  },
});

export const share = defineAction({
  name: "desafio-mostrar",
  options: { tentativa: required(hiddenNumber) },
  async run(call, { tentativa }) {
    const run = await call.transact((session) => shareResult(session, tentativa));
    return resultCard(run, await challengeStandings(call.bot.play, call.player, challengeOf(run.save)));
  },
});

export const join = defineAction({ name: "desafio-entrar", forAnybody: true, run: overview });
