// A refusal names its cause, and offers the next step.

import { type MessageKey, md, type Phrase, phrase } from "../../content/phrase.ts";
import { isChallenge } from "../../services/kernel/challenge.ts";
import { NotYet } from "../../services/kernel/conditions.ts";
import { activeGame, type Game } from "../../services/kernel/game.ts";
import type { Refusal } from "../../services/kernel/refusal.ts";
import { type Action, type CommandName, encodeAction, MAX_CUSTOM_ID } from "../action.ts";
import { ADMIN_MENU } from "../admin/buttons.ts";
import type { Call } from "../call.ts";
import { CHALLENGE, LEAVE_RUN, RESUME_RUN } from "../challenge/pieces.ts";
import { runResultScreen } from "../challenge/result.ts";
import type { Command } from "../command.ts";
import {
  BUY,
  BUY_FOOD,
  button,
  CAMPAIGNS,
  FARM_VIEW,
  FIGHT,
  homeRow,
  lastChanceButtons,
  RESUME_FIGHT,
  SELL_PRODUCE,
  START,
  UPGRADES,
} from "../common/buttons.ts";
import { statusFooter } from "../common/status.ts";
import { waitButton } from "../common/wait-button.ts";
import { UnknownName } from "../options.ts";
import type { Button, Optional, Screen } from "../screen.ts";
import { morningScreen } from "./morning.ts";
import { panelScreen } from "./panel.ts";

const LONGEST_HOLDER = `u${"9".repeat(20)}`;

const NEXT_STEPS: Partial<Record<MessageKey, Button>> = {
  "refusal.noSave": START,
  "refusal.campaignsFull": CAMPAIGNS,
  "refusal.campaignPaused": CAMPAIGNS,
  "refusal.campaignGone": CAMPAIGNS,
  "refusal.noRun": CHALLENGE,
  "refusal.notInRun": LEAVE_RUN,
  "refusal.runPaused": RESUME_RUN,
  "refusal.inFight": RESUME_FIGHT,
  "refusal.noFight": FIGHT,
  "refusal.noneLeft": FIGHT,
  "refusal.notEnoughGold": SELL_PRODUCE,
  "refusal.noFood": BUY_FOOD,
  "refusal.outOfSeason": BUY,
  "refusal.notASeed": BUY,
  "refusal.noRoomForAnimal": UPGRADES,
  "refusal.noFreePlot": FARM_VIEW,
};

export function failureScreen(reason: Phrase): Screen {
  return { tone: "danger", lines: [reason] };
}

/** The arguments are ones that this command has just been called with, so they need no type of their own. */
function again({ name }: Command, args: Action["args"], walk: boolean): Action {
  return { command: name as CommandName, args, walk };
}

/** The one button that makes the same call work: by walking there, or with the name that was probably meant. */
function retryButton(refusal: Refusal, call: Call, command: Command): Optional<Button> {
  if (refusal.worksAt) {
    const label = phrase("button.goAndDo", { site: refusal.worksAt });
    return button("🚶", label, again(command, call.args as Action["args"], true), "primary");
  }
  if (!(refusal instanceof UnknownName) || !refusal.nearest || command.admin) return undefined;
  const { nearest, typed } = refusal;
  const given = Object.entries(call.request.invocation.args);
  const args = given.map(([name, value]) => [name, value === typed ? nearest : value]);
  return button(nearest.emoji, nearest, again(command, Object.fromEntries(args), false), "primary");
}

/** What was typed may be longer than a button can carry. */
function fits(retry: Optional<Button>): Optional<Button> {
  return retry && encodeAction(LONGEST_HOLDER, retry.action).length <= MAX_CUSTOM_ID && retry;
}

function withPreface(preface: Phrase, screen: Screen): Screen {
  return { ...screen, lines: [md`-# ${preface}`, ...screen.lines] };
}

function gameRefusal(
  game: Game,
  { reason, worksAt }: Refusal,
  nextSteps: Optional<Button>[],
  command: Command | undefined,
): Screen {
  if (reason.key === "refusal.runOver") return runResultScreen(game);
  if (reason.key === "refusal.collapsed") return withPreface(reason, morningScreen(game));
  if (reason.key === "refusal.stale") return withPreface(reason, (command?.whenStale ?? panelScreen)(game));
  return {
    tone: "warning",
    lines: [md`⚠️ ${reason}`, ...statusFooter(game)],
    rows: [nextSteps, lastChanceButtons(game), homeRow(game, worksAt ? undefined : command?.back?.action)],
  };
}

export function refusalScreen(refusal: Refusal, call: Call, command: Command | undefined): Screen {
  const { reason } = refusal;
  const game = call.latest && activeGame(call.latest);
  const nextSteps = [
    command && fits(retryButton(refusal, call, command)),
    refusal instanceof NotYet && waitButton(refusal.hour),
    NEXT_STEPS[reason.key],
    reason.key === "refusal.switchedOff" && game && isChallenge(game.save) && LEAVE_RUN,
  ];
  const isShutOut = reason.key === "refusal.barred" || reason.key === "refusal.wrongChannel";
  const warning: Screen = { tone: "warning", lines: [md`⚠️ ${reason}`] };
  if (isShutOut) return warning;
  if (command?.admin) return { ...warning, rows: [[call.request.isAdmin && ADMIN_MENU]] };
  if (game) return gameRefusal(game, refusal, nextSteps, command);
  return { ...warning, rows: [[...nextSteps, !command?.needsSave && command?.back]] };
}
