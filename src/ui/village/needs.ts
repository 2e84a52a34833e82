// What a quest, a basket or an upgrade asks for, and what it gives.
import { md, type Param, phrase } from "../../content/phrase.ts";
import { describeCondition } from "../../services/kernel/conditions.ts";
import type { Game } from "../../services/kernel/game.ts";
import { describeGoods, type Goods } from "../../services/kernel/inventory.ts";
import { isMet, type Need } from "../../services/valley/quests.ts";
import { action } from "../action.ts";
import { choiceOf } from "../common/picker.ts";
import type { Choice, Optional } from "../screen.ts";

function needText(game: Game, need: Need): Param {
  if (need.kind === "reach") return phrase("quests.reach", { goal: describeCondition(game, need.condition) });
  if (need.kind === "bundle") return need.entry;
  return phrase(`quests.${need.kind}`, { what: need.entry, have: Math.min(need.have, need.need), need: need.need });
}

export function needLine(game: Game, need: Need): Param {
  return md`${isMet(need) ? "✅" : "▫️"} ${needText(game, need)}`;
}

/** A way to the almanac's page of each item that is still lacking. */
export function lookUps(needs: readonly Need[]): Choice[] {
  const lacking = needs.flatMap((need) => (need.kind === "bring" && !isMet(need) ? [need.entry] : []));
  return [...new Set(lacking)].map((entry) =>
    choiceOf({ entry, note: phrase("quests.whereFound") }, action("almanaque", { item: entry })),
  );
}

export function rewardLine(game: Game, reward: Goods): Optional<Param> {
  const goods = describeGoods(game, reward);
  return goods.length > 0 && phrase("quests.reward", { goods });
}
