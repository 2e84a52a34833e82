import { requireGame } from "../../../src/services/kernel/game.ts";
import { runRule } from "../../../src/services/night/run-rule.ts";
import { confirmTrade, setTerm, tradeBetween } from "../../../src/services/together/trade.ts";
import { player } from "../../support/player.ts";

/** A player who has sold enough to deal. */
export const earner = (options = {}) => player({ earned: 10_100, gold: 5000, ...options });

/** Runs `rule(mine, theirs, ...args)` on two players' games; returns its result, or the name of its refusal. */
export function between(one, other, rule, ...args) {
  const outcome = runRule([one.session, other.session], (...sessions) => rule(...sessions.map(requireGame), ...args));
  [one.session, other.session] = outcome.sessions;
  return outcome.refusal ? outcome.refusal.reason.key.replace("refusal.", "") : outcome.result;
}

export function confirm(one, other) {
  return between(one, other, confirmTrade, tradeBetween(one.game, other.game)?.version ?? 0);
}

/** A whole trade. Terms are what `one` gives, negative for what they get: `{ ouro: -50, madeira: 2 }`. */
export function trade(one, other, terms) {
  for (const [id, amount] of Object.entries(terms)) {
    const refusal = between(one, other, setTerm, { item: id === "ouro" ? undefined : one.item(id), amount });
    if (refusal) return refusal;
  }
  const first = confirm(one, other);
  return first === "called" ? confirm(other, one) : first;
}

export function keyOfListing({ save, session }, number = 1) {
  return { userId: session.account.userId, saveId: save.id, number };
}
