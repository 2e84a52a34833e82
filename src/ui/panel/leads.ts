// What is most worth doing now. The panel and the morning report lead with the first two that apply.

import { appetiteLeft } from "../../services/bag/appetite.ts";
import { firstUnmetGoal, guideGoals } from "../../services/farm/guide.ts";
import { professionsOnOffer } from "../../services/farm/professions.ts";
import { isChallenge } from "../../services/kernel/challenge.ts";
import { isTired } from "../../services/kernel/energy.ts";
import { fightOf } from "../../services/kernel/fight.ts";
import type { Game } from "../../services/kernel/game.ts";
import { boardRequests, canDeliver } from "../../services/valley/board.ts";
import { canFill, openBundles } from "../../services/valley/bundles.ts";
import { festivalOn, festivalScore } from "../../services/valley/festivals.ts";
import { canHandIn, hasQuestInHand, openQuests } from "../../services/valley/quests.ts";
import { worksInRun } from "../challenge/fence.ts";
import { CHOOSE_PROFESSION, EAT, FESTIVAL, RESUME_FIGHT } from "../common/buttons.ts";
import { surpriseOffers } from "../common/surprises.ts";
import { choresButton } from "../farm/chores.ts";
import { mailLead } from "../mail/buttons.ts";
import { type Button, compact, type Optional } from "../screen.ts";
import { greetButton } from "../village/greeting.ts";
import { QUESTS } from "../village/quests.ts";
import { visitorLead } from "../visitors/reply.ts";
import { workPartyLead } from "../work-party/news.ts";
import { nextGoalButton } from "./guide.ts";

const MAX_LEADS = 2;

export const JOIN_FESTIVAL: Button = { ...FESTIVAL, style: "success" };

function hasSomethingToHandIn(game: Game): boolean {
  return (
    openQuests(game).some((quest) => canHandIn(game, quest)) ||
    openBundles(game).some((bundle) => canFill(game, bundle)) ||
    boardRequests(game).some((request) => canDeliver(game, request))
  );
}

/** The most pressing first: what blocks play, what is gone by tomorrow, then what can wait. A feature adds a line. */
const LEADS: readonly ((game: Game) => Optional<Button> | Button[])[] = [
  (game) => fightOf(game) && { ...RESUME_FIGHT, style: "primary" },
  nextGoalButton,
  (game) => surpriseOffers(game).map((offer) => offer.button),
  (game) => isTired(game.save) && appetiteLeft(game) > 0 && { ...EAT, style: "success" },
  (game) => festivalOn(game) && festivalScore(game) === undefined && JOIN_FESTIVAL,
  // The wait for the first harvest is when the village is met.
  (game) => firstUnmetGoal(game) === "harvest" && hasQuestInHand(game) && QUESTS,
  choresButton,
  visitorLead,
  mailLead,
  (game) => hasSomethingToHandIn(game) && { ...QUESTS, style: "success" },
  (game) => professionsOnOffer(game).length > 0 && CHOOSE_PROFESSION,
  workPartyLead,
];

/** Greeting the village is what is left when nothing presses. */
export function leads(game: Game): Button[] {
  const found: Button[] = [];
  for (const lead of LEADS) {
    found.push(...compact([lead(game)].flat()).filter(({ action }) => !isChallenge(game.save) || worksInRun(action)));
    if (found.length >= MAX_LEADS) return found.slice(0, MAX_LEADS);
  }
  return compact([...found, guideGoals(game) === undefined && greetButton(game)]);
}
