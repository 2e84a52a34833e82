// What a visitor's post and their private screens share.
import { md, type Param, phrase } from "../../content/phrase.ts";
import { STAGES } from "../../content/visitors.ts";
import { LARGEST_CROWD } from "../../pictures/scene.ts";
import type { Visit } from "../../services/kernel/visit.ts";
import { answersToGo, figureOf, stageOf, taleOf, turnout } from "../../services/visitors/visits.ts";
import { action } from "../action.ts";
import { button } from "../common/buttons.ts";
import type { Button, Optional, Picture } from "../screen.ts";

export function visitPicture(visit: Visit): Picture {
  const { name, sprite } = figureOf(visit);
  const { backdrop, hour, cry } = taleOf(visit);
  const celebrates = stageOf(visit) === STAGES;
  return {
    alt: phrase("visitor.alt", { name, count: turnout(visit) }),
    scene: (t) => ({
      kind: "visitor",
      backdrop,
      sky: { season: "primavera", weather: "sol", hour },
      figure: sprite,
      cry: t.show(celebrates ? phrase("visitor.hooray") : cry),
      crowd: Math.min(turnout(visit), LARGEST_CROWD),
      celebrates,
    }),
  };
}

export function visitTitle(visit: Visit): Param {
  return md`${figureOf(visit).emoji} ${taleOf(visit).title}`;
}

/** How far the story has come, and how many more answers take it on. */
export function progressLines(visit: Visit): Optional<Param>[] {
  const stage = stageOf(visit);
  const told = taleOf(visit).story[stage - 1];
  return [
    told && md`${"⭐".repeat(stage)} **${told}**`,
    told && md`-# ${phrase("visitor.turnout", { count: turnout(visit), toGo: answersToGo(visit) })}`,
  ];
}

export function choiceButtons(visit: Visit): Button[] {
  return taleOf(visit).choices.map(({ emoji, label }, choice) => {
    const count = visit.answers[choice];
    const shown = count ? phrase("visitor.votes", { label, count }) : label;
    return button(emoji, shown, action("visitante", { post: visit.key, escolha: choice }), "primary");
  });
}
