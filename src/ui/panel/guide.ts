import { md, phrase } from "../../content/phrase.ts";
import { seedIdOf } from "../../content/world.ts";
import { type Goal, GUIDE_REWARD_GOLD, guideGoals } from "../../services/farm/guide.ts";
import { cropsInHand, isInSeason, seedsOf } from "../../services/farm/planting.ts";
import { isOnOffer, spotsAt } from "../../services/finds/finds.ts";
import type { Game } from "../../services/kernel/game.ts";
import { regionOf } from "../../services/kernel/whereabouts.ts";
import { type Action, action, walking } from "../action.ts";
import { backTo, button, PANEL } from "../common/buttons.ts";
import type { Button, Field, Optional, Screen } from "../screen.ts";

function sowing(game: Game): Action {
  const crop = cropsInHand(game).find((held) => isInSeason(game, held));
  return crop ? walking("plantar", { semente: seedIdOf(crop.id), vezes: seedsOf(game, crop) }) : walking("comprar");
}

function gathering(game: Game): Action {
  const spot = spotsAt(game, "coleta", regionOf(game)).find((candidate) => isOnOffer(game, candidate));
  return walking("coletar", { item: spot?.item, vezes: spot && 3 });
}

function goalButton(game: Game, goal: Goal): Button {
  // With nothing in the ground, no amount of sleep brings a harvest.
  const step = goal === "harvest" && game.save.plantings.size === 0 ? "plant" : goal;
  const bed = (): Action => action("dormir", { dia: game.save.day });
  const does = { plant: sowing, gather: gathering, sleep: bed, harvest: bed, sell: () => walking("vender-tudo") }[step];
  return button("🎯", phrase(`guide.${step}.button`), does(game), "success");
}

/** The button that does the guide's next goal, while there is a guide. */
export function nextGoalButton(game: Game): Optional<Button> {
  const goals = guideGoals(game);
  const next = goals?.find(({ done }) => !done);
  if (next) return goalButton(game, next.goal);
  return goals && button("🎁", phrase("guide.claim"), action("guia"), "success");
}

export function guideField(game: Game): Optional<Field> {
  const goals = guideGoals(game)?.map(({ goal, done }) =>
    done ? md`✅ ~~${phrase(`guide.${goal}.text`)}~~` : md`⬜ ${phrase(`guide.${goal}.text`)}`,
  );
  return goals && { name: phrase("guide.title", { gold: GUIDE_REWARD_GOLD }), lines: goals };
}

export function skipGuideScreen(): Screen {
  const gold = GUIDE_REWARD_GOLD;
  const skip = button(
    "⏭️",
    phrase("guideSkip.confirm", { gold }),
    action("guia", { pular: true, certeza: true }),
    "danger",
  );
  return { tone: "warning", lines: [phrase("guideSkip.warning", { gold })], rows: [[skip, backTo(PANEL.action)]] };
}
