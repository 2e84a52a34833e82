// What a member is told in private by a visitor.
import { md, type Param, type Phrase, phrase } from "../../content/phrase.ts";
import { isInChallenge } from "../../services/kernel/challenge.ts";
import type { Game, Session } from "../../services/kernel/game.ts";
import type { Visit } from "../../services/kernel/visit.ts";
import { GIFT_DAYS, goldWaiting, nextToAnswer } from "../../services/visitors/answers.ts";
import {
  answersToGo,
  FIRST_VISITOR_DAY,
  figureOf,
  isHere,
  recentVisits,
  taleOf,
} from "../../services/visitors/visits.ts";
import { action } from "../action.ts";
import { button, PANEL, START } from "../common/buttons.ts";
import type { Button, Optional, Picture, Screen } from "../screen.ts";
import { callScreen } from "./call.ts";
import { progressLines } from "./pieces.ts";

export interface Answered {
  readonly visit: Visit;
  readonly choice: number;
  readonly counted: boolean;
  /** Whether the answer was given on the public post, whose picture is still in view. */
  readonly onPost: boolean;
  readonly events: readonly Phrase[];
}

function meetButton(session: Session): Optional<Button> {
  const visit = nextToAnswer(session);
  return visit && button(figureOf(visit).emoji, figureOf(visit).name, action("visitante"), "success");
}

export function visitorLead(game: Game): Optional<Button> {
  if (game.save.day < FIRST_VISITOR_DAY) return undefined;
  return (
    meetButton(game) || (goldWaiting(game) > 0 && button("🎁", phrase("visitor.gift"), action("visitante"), "success"))
  );
}

export function isVisitorWaiting(game: Game): boolean {
  return game.save.day >= FIRST_VISITOR_DAY && nextToAnswer(game) !== undefined;
}

export function hasVisitors(game: Game): boolean {
  return recentVisits(game).some((visit) => isHere(game, visit)) || goldWaiting(game) > 0;
}

function wayOut({ account }: Session): Button {
  return account.saves.length > 0 || account.challenge ? PANEL : START;
}

function portraitOf(visit: Visit): Picture {
  const { name, sprite } = figureOf(visit);
  return { small: true, alt: name, scene: () => ({ kind: "portrait", person: sprite, mood: "happy" }) };
}

function giftLine(session: Session, paid: number): Optional<Param> {
  if (paid > 0) return phrase("visitor.paid", { gold: paid });
  const gold = goldWaiting(session);
  if (gold === 0) return undefined;
  return isInChallenge(session)
    ? phrase("visitor.waitsAtHome", { gold })
    : phrase("visitor.waitsForFarm", { gold, days: GIFT_DAYS });
}

export function answeredScreen(session: Session, answered: Answered, paid: number): Screen {
  const { visit, choice, counted, onPost, events } = answered;
  const { name, emoji } = figureOf(visit);
  return {
    title: md`${emoji} ${name}`,
    tone: "good",
    lines: [
      md`> ${taleOf(visit).choices[choice]?.reply ?? ""}`,
      ...progressLines(visit),
      giftLine(session, paid),
      ...events,
      !counted && md`-# ${phrase("visitor.again")}`,
      counted && answersToGo(visit) > 0 && md`-# ${phrase("visitor.later")}`,
    ],
    // A whole crowd may press at once, and an upload costs more than all the rest of a reply.
    picture: !onPost && portraitOf(visit),
    rows: [[wayOut(session), meetButton(session)]],
  };
}

/** From the panel: whoever is still to be answered, or else how the latest visit went. */
export function visitorsScreen(session: Session, paid: number): Screen {
  const next = nextToAnswer(session);
  const gift = giftLine(session, paid);
  if (next) {
    const call = callScreen(next, [wayOut(session)]);
    // A phone has no height to spare for the gift's line, so the picture steps aside.
    return gift ? { ...call, lines: [gift, ...call.lines], picture: portraitOf(next) } : call;
  }
  const [latest] = recentVisits(session);
  return {
    title: phrase("switch.visitors"),
    lines: [gift, ...(latest ? progressLines(latest) : []), md`-# ${phrase("visitor.noneWaiting")}`],
    picture: latest && portraitOf(latest),
    rows: [[wayOut(session)]],
  };
}
