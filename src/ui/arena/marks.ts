import { md, type Param, phrase } from "../../content/phrase.ts";
import { bankOf } from "../../services/arena/decks.ts";
import { type Mark, NO_MARK, reportOf, shareOf, subjectsOf } from "../../services/arena/marks.ts";
import type { Session } from "../../services/kernel/game.ts";
import { bar } from "../common/status.ts";
import { subjectName } from "./pieces.ts";

export function scorePhrase(mark: Mark): Param {
  return phrase("arena.results.score", { ...mark, share: shareOf(mark) });
}

/** A student on the bank in use, through all their campaigns. Empty until they have answered it. */
export function reportLines(session: Session): Param[] {
  const bank = bankOf(session, "battle");
  const { total, bySubject } = reportOf(bank, session.account.saves);
  if (total.answers === 0) return [];
  const subjectLines = subjectsOf(bank).map((subject) => {
    const mark = bySubject.get(subject.id) ?? NO_MARK;
    return md`${bar(shareOf(mark), 5)} **${subjectName(subject)}** · ${scorePhrase(mark)}`;
  });
  return [phrase("arena.results.onBank", { score: scorePhrase(total) }), ...subjectLines];
}
