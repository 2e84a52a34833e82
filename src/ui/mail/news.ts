// A letter's postscript: what has happened in the server since the last one.
import { mentionOf, type Param, phrase, timestamp } from "../../content/phrase.ts";
import type { Hearsay } from "../../play/queries/mail.ts";
import type { Game } from "../../services/kernel/game.ts";
import type { MailDelivery } from "../../services/mail/mail.ts";
import { callersSince } from "../../services/neighbours/guestbook.ts";
import { nextToAnswer } from "../../services/visitors/answers.ts";
import { figureOf, leavesAt } from "../../services/visitors/stays.ts";
import { firstFew } from "../common/lists.ts";
import { compact, type Optional } from "../screen.ts";
import { workPartyNews } from "../work-party/news.ts";

const CALLERS_NAMED = 2;

/** As many as fit a phone under the longest letter. */
const MOST_NEWS = 4;

function challengeNews({ account }: Game, { challengeLeader: leader }: Hearsay): Optional<Param> {
  if (!leader) return undefined;
  const score = leader.value;
  return leader.userId === account.userId
    ? phrase("mail.youLead", { score })
    : phrase("mail.leader", { name: leader.name, score });
}

/** The reader's own news first. */
export function newsOf(game: Game, { since, sales }: MailDelivery, hearsay: Hearsay): Param[] {
  const callers = callersSince(game, since).map((id) => mentionOf("user", id));
  const stay = nextToAnswer(game);
  return compact([
    sales.count > 0 && phrase("mail.sold", sales),
    callers.length > 0 && phrase("mail.callers", { names: firstFew(callers, CALLERS_NAMED) }),
    hearsay.applause > 0 && phrase("mail.applause", { count: hearsay.applause }),
    stay && phrase("mail.visitor", { visitor: figureOf(stay), leaves: timestamp(leavesAt(stay)) }),
    workPartyNews(game),
    challengeNews(game, hearsay),
  ]).slice(0, MOST_NEWS);
}
