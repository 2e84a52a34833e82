// What a visitor's post and their private screens share.
import { md, type Param, phrase } from "../../content/phrase.ts";
import { STAGES } from "../../content/visitors.ts";
import { LARGEST_CROWD } from "../../pictures/scene.ts";
import type { Stay } from "../../services/kernel/stay.ts";
import { answersToGo, figureOf, stageOf, taleOf, turnout } from "../../services/visitors/stays.ts";
import { action } from "../action.ts";
import { button } from "../common/buttons.ts";
import type { Button, Optional, Picture } from "../screen.ts";

export function visitorPicture(stay: Stay): Picture {
  const { name, sprite } = figureOf(stay);
  const { backdrop, hour, cry } = taleOf(stay);
  const celebrates = stageOf(stay) === STAGES;
  return {
    alt: phrase("visitor.alt", { name, count: turnout(stay) }),
    scene: (t) => ({
      kind: "visitor",
      backdrop,
      sky: { season: "primavera", weather: "sol", hour },
      figure: sprite,
      cry: t.show(celebrates ? phrase("visitor.hooray") : cry),
      crowd: Math.min(turnout(stay), LARGEST_CROWD),
      celebrates,
    }),
  };
}

export function visitorTitle(stay: Stay): Param {
  return md`${figureOf(stay).emoji} ${taleOf(stay).title}`;
}

/** How far the story has come, and how many more answers take it on. */
export function progressLines(stay: Stay): Optional<Param>[] {
  const stage = stageOf(stay);
  const told = taleOf(stay).story[stage - 1];
  return [
    told && md`${"⭐".repeat(stage)} **${told}**`,
    told && md`-# ${phrase("visitor.turnout", { count: turnout(stay), toGo: answersToGo(stay) })}`,
  ];
}

export function choiceButtons(stay: Stay): Button[] {
  return taleOf(stay).choices.map(({ emoji, label }, choice) => {
    const count = stay.answers[choice];
    const shown = count ? phrase("visitor.votes", { label, count }) : label;
    return button(emoji, shown, action("visitante", { post: stay.key, escolha: choice }), "primary");
  });
}
