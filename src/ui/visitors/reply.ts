// What a member is told in private by a visitor.
import { md, type Param, type Phrase, phrase, timestamp } from "../../content/phrase.ts";
import { isInChallenge } from "../../services/kernel/challenge.ts";
import type { Game, Session } from "../../services/kernel/game.ts";
import type { Stay } from "../../services/kernel/stay.ts";
import { isReadyFor } from "../../services/together/company.ts";
import { giftsLapseAt, goldWaiting, nextToAnswer } from "../../services/visitors/answers.ts";
import { answersToGo, figureOf, recentStays, taleOf } from "../../services/visitors/stays.ts";
import { action } from "../action.ts";
import { button, panelOrStart } from "../common/buttons.ts";
import type { Button, Optional, Picture, Screen } from "../screen.ts";
import { pleaScreen, progressLines } from "./post.ts";

interface Answered {
  readonly stay: Stay;
  readonly choice: number;
  readonly counted: boolean;
  /** Whether the answer was given on the public post, whose picture is still in view. */
  readonly onPost: boolean;
  readonly events: readonly Phrase[];
}

function meetButton(session: Session): Optional<Button> {
  const stay = nextToAnswer(session);
  return stay && button(figureOf(stay).emoji, figureOf(stay).name, action("visitante"), "success");
}

export function visitorLead(game: Game): Optional<Button> {
  if (!isReadyFor(game, "visitors")) return undefined;
  return (
    meetButton(game) || (goldWaiting(game) > 0 && button("🎁", phrase("visitor.gift"), action("visitante"), "success"))
  );
}

function figurePortrait(stay: Stay): Picture {
  const { name, sprite } = figureOf(stay);
  return { small: true, alt: name, scene: () => ({ kind: "portrait", person: sprite, mood: "happy" }) };
}

function giftLine(session: Session, paid: number): Optional<Param> {
  if (paid > 0) return phrase("visitor.paid", { gold: paid });
  const gold = goldWaiting(session);
  if (gold === 0) return undefined;
  return isInChallenge(session)
    ? phrase("visitor.waitsAtHome", { gold })
    : phrase("visitor.waitsForFarm", { gold, until: timestamp(giftsLapseAt(session), "dateAndTime") });
}

export function answeredScreen(session: Session, answered: Answered, paid: number): Screen {
  const { stay, choice, counted, onPost, events } = answered;
  const { name, emoji } = figureOf(stay);
  return {
    title: md`${emoji} ${name}`,
    tone: "good",
    lines: [
      md`> ${taleOf(stay).choices[choice]?.reply ?? ""}`,
      ...progressLines(stay),
      giftLine(session, paid),
      ...events,
      !counted && md`-# ${phrase("visitor.again")}`,
      counted && answersToGo(stay) > 0 && md`-# ${phrase("visitor.later")}`,
    ],
    // A whole crowd may press at once, and an upload costs more than all the rest of a reply.
    picture: !onPost && figurePortrait(stay),
    rows: [[panelOrStart(session), meetButton(session)]],
  };
}

/** From the panel: whoever is still to be answered, or else how the latest stay went. */
export function visitorsScreen(session: Session, paid: number): Screen {
  const next = nextToAnswer(session);
  const gift = giftLine(session, paid);
  if (next) {
    const plea = pleaScreen(next, [panelOrStart(session)]);
    // A phone has no height to spare for the gift's line, so the picture steps aside.
    return gift ? { ...plea, lines: [gift, ...plea.lines], picture: figurePortrait(next) } : plea;
  }
  const [latest] = recentStays(session);
  return {
    title: phrase("switch.visitors"),
    lines: [gift, ...(latest ? progressLines(latest) : []), md`-# ${phrase("visitor.noneWaiting")}`],
    picture: latest && figurePortrait(latest),
    rows: [[panelOrStart(session)]],
  };
}
