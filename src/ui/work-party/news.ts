// What other screens say of the work party.

import { landmarkLevel, landmarkOf } from "../../content/landmarks.ts";
import { type Phrase, phrase } from "../../content/phrase.ts";
import type { Game, Session } from "../../services/kernel/game.ts";
import { isOn } from "../../services/kernel/switches.ts";
import { isReadyFor } from "../../services/together/company.ts";
import { partyNow, shareBuilt } from "../../services/work-party/progress.ts";
import { hasHelped, rewardsOwed } from "../../services/work-party/share.ts";
import { action } from "../action.ts";
import { button } from "../common/buttons.ts";
import type { Button, Optional } from "../screen.ts";

export const WORK_PARTY = button("🧱", phrase("workParty.shortcut"), action("meta"));

export function projectName(project: number): Phrase {
  return phrase("workParty.project", { landmark: landmarkOf(project).name, level: landmarkLevel(project) });
}

/** Nothing until somebody has helped this week. */
export function workPartyNews(session: Session): Phrase | undefined {
  const party = partyNow(session);
  if (!isOn(session, "workParty") || party.helpers === 0) return undefined;
  const project = projectName(party.project);
  if (party.finishedAt !== null) return phrase("workParty.newsFinished", { project });
  return phrase("workParty.news", { project, percent: Math.floor(shareBuilt(party) * 100), helpers: party.helpers });
}

/** The panel offers a reward that is owed, and a party that others have begun, until the player joins it. */
export function workPartyLead(game: Game): Optional<Button> {
  if (!isOn(game, "workParty")) return undefined;
  if (rewardsOwed(game).length > 0) return { ...WORK_PARTY, emoji: "🎁", style: "success" };
  const { week, helpers, finishedAt } = partyNow(game);
  const isUnderWay = helpers > 0 && finishedAt === null;
  return isUnderWay && isReadyFor(game, "workPartyInvitation") && !hasHelped(game, week) && WORK_PARTY;
}
