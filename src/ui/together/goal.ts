import { md, phrase } from "../../content/phrase.ts";
import { isLocked } from "../../services/bag/locks.ts";
import type { Game } from "../../services/kernel/game.ts";
import { countOf, stack } from "../../services/kernel/inventory.ts";
import {
  canClaim,
  DAILY_POINTS,
  deliverable,
  endOf,
  FEATURED_POINTS,
  featuredKind,
  GOAL_REWARD_GOLD,
  hasClaimed,
  mostDeliverable,
  type Progress,
  pointsFor,
  pointsGiven,
  pointsToday,
} from "../../services/together/goal.ts";
import { action } from "../action.ts";
import { button, homeRow } from "../common/buttons.ts";
import { bar, timestamp } from "../common/status.ts";
import type { Suggestion } from "../options.ts";
import type { Button, Optional, Screen } from "../screen.ts";
import { MAX_CHOICES } from "../screen.ts";

export function fairGoods(game: Game): Suggestion[] {
  return deliverable(game).map((entry) => ({
    entry,
    note: phrase("goal.note", { points: pointsFor(game, entry), count: countOf(game, entry.id) }),
  }));
}

export function goalScreen(game: Game, progress: Progress, lastWeek: Progress): Screen {
  const { week, points, target } = progress;
  const today = pointsToday(game);
  const gold = GOAL_REWARD_GOLD;
  const goods = today < DAILY_POINTS ? deliverable(game).filter((item) => !isLocked(game, item)) : [];
  const claim = (of: Progress, key: "goal.claim" | "goal.claimLast"): Optional<Button> =>
    canClaim(game, of) && button("🎁", phrase(key, { gold }), action("meta", { resgatar: of.week }), "success");
  return {
    title: phrase("goal.title"),
    tone: points >= target ? "good" : undefined,
    lines: [
      ...game.events,
      game.events.length > 0 && "",
      phrase("goal.intro", { kind: phrase(`goal.kind.${featuredKind(game)}`), points: FEATURED_POINTS }),
      "",
      md`${bar(points / target)} **${points}** / ${target}`,
      hasClaimed(game, week) ? phrase("goal.claimed") : phrase(points >= target ? "goal.met" : "goal.reward", { gold }),
      phrase("goal.share", { today, max: DAILY_POINTS, week: pointsGiven(game, week) }),
      today < DAILY_POINTS && goods.length === 0 && phrase("goal.nothingToBring"),
      md`-# ${phrase("goal.ends", { wait: timestamp(endOf(week), "R") })}`,
    ],
    rows: [
      {
        placeholder: phrase("goal.prompt"),
        choices: goods.slice(0, MAX_CHOICES).map((item) => {
          const quantidade = mostDeliverable(game, item);
          const worth = Math.min(DAILY_POINTS - today, quantidade * pointsFor(game, item));
          return {
            emoji: item.emoji,
            label: stack(game, item.id, quantidade),
            note: phrase("goal.adds", { points: worth }),
            action: action("meta", { item, quantidade }),
          };
        }),
      },
      [claim(progress, "goal.claim"), claim(lastWeek, "goal.claimLast")],
      homeRow(game),
    ],
  };
}
