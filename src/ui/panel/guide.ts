import { md, type Param, phrase } from "../../content/phrase.ts";
import { seedIdOf } from "../../content/world.ts";
import { firstUnmetGoal, type Goal, GUIDE_REWARD_GOLD, guideGoals } from "../../services/farm/guide.ts";
import { cropsInHand, isInSeason, seedsOf } from "../../services/farm/planting.ts";
import { spotsOnOffer } from "../../services/finds/finds.ts";
import type { Game } from "../../services/kernel/game.ts";
import { regionOf } from "../../services/kernel/whereabouts.ts";
import { type Action, action, walking } from "../action.ts";
import { backTo, button, PANEL, sleepButton } from "../common/buttons.ts";
import type { Button, Field, Optional, Screen } from "../screen.ts";

function sowing(game: Game): Action {
  const crop = cropsInHand(game).find((held) => isInSeason(game, held));
  return crop ? walking("plantar", { semente: seedIdOf(crop.id), vezes: seedsOf(game, crop) }) : walking("comprar");
}

function gathering(game: Game): Action {
  const [spot] = spotsOnOffer(game, "coleta", regionOf(game));
  return walking("coletar", { item: spot?.item, vezes: spot && 3 });
}

function nextGoal(game: Game): Goal | undefined {
  const goal = firstUnmetGoal(game);
  // With nothing in the ground, no amount of sleep brings a harvest.
  return goal === "harvest" && game.save.plantings.size === 0 ? "plant" : goal;
}

/** The button that does the guide's next goal, unless that goal is to sleep. */
export function nextGoalButton(game: Game): Optional<Button> {
  const goal = nextGoal(game);
  if (!goal) return guideGoals(game) && button("🎁", phrase("guide.claim"), action("guia"), "success");
  if (goal === "sleep" || goal === "harvest") return undefined;
  const does = { plant: sowing, gather: gathering, sell: () => walking("vender-tudo") }[goal];
  return button("🎯", phrase(`guide.${goal}.button`), does(game), "success");
}

/** When the guide's next goal is to sleep, this takes the place of Sleep in the last row. */
export function bedtimeGoalButton(game: Game): Optional<Button> {
  const goal = nextGoal(game);
  if (goal !== "sleep" && goal !== "harvest") return undefined;
  const step = game.save.clockAt === null ? goal : "sleep";
  return button("🎯", phrase(`guide.${step}.button`), sleepButton(game).action, "success");
}

/** The guide's next goal, and how far along the player is. */
export function guideLine(game: Game): Optional<Param> {
  const goals = guideGoals(game);
  const next = goals?.find(({ done }) => !done);
  if (!goals || !next) return undefined;
  const progress = phrase("guide.progress", {
    done: goals.filter(({ done }) => done).length,
    all: goals.length,
    gold: GUIDE_REWARD_GOLD,
  });
  return md`🎯 **${phrase(`guide.${next.goal}.text`)}**\n-# ${progress}`;
}

export function skipGuideScreen(): Screen {
  const gold = GUIDE_REWARD_GOLD;
  const skipping = action("guia", { pular: true, certeza: true });
  const skip = button("⏭️", phrase("guideSkip.confirm", { gold }), skipping, "danger");
  return { tone: "warning", lines: [phrase("guideSkip.warning", { gold })], rows: [[backTo(PANEL.action), skip]] };
}

/** Every goal, for the screen that welcomes a new player. */
export function guideField(game: Game): Optional<Field> {
  const goals = guideGoals(game)?.map(({ goal, done }) =>
    done ? md`✅ ~~${phrase(`guide.${goal}.text`)}~~` : md`⬜ ${phrase(`guide.${goal}.text`)}`,
  );
  return goals && { name: phrase("guide.title", { gold: GUIDE_REWARD_GOLD }), lines: goals };
}
