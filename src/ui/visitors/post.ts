// A visitor's plea, as the square and the panel show it.
import { md, type Param, phrase, timestamp } from "../../content/phrase.ts";
import { STAGES } from "../../content/visitors.ts";
import { LARGEST_CROWD } from "../../pictures/scene.ts";
import { type Stay, staySchema } from "../../services/kernel/stay.ts";
import { answersToGo, figureOf, leavesAt, stageOf, taleOf, turnout } from "../../services/visitors/stays.ts";
import { action } from "../action.ts";
import { button } from "../common/buttons.ts";
import type { Button, Optional, Picture, Row, Screen } from "../screen.ts";
import type { PostScreen } from "../square/post.ts";

function visitorPicture(stay: Stay): Picture {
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

/** How far the story has come, and how many more answers take it on. */
export function progressLines(stay: Stay): Optional<Param>[] {
  const stage = stageOf(stay);
  const told = taleOf(stay).story[stage - 1];
  return [
    told && md`${"⭐".repeat(stage)} **${told}**`,
    told && md`-# ${phrase("visitor.turnout", { count: turnout(stay), toGo: answersToGo(stay) })}`,
  ];
}

function choiceButtons(stay: Stay): Button[] {
  return taleOf(stay).choices.map(({ emoji, label }, choice) => {
    const count = stay.answers[choice];
    const shown = count ? phrase("visitor.votes", { label, count }) : label;
    return button(emoji, shown, action("visitante", { post: stay.key, escolha: choice }), "primary");
  });
}

export function pleaScreen(stay: Stay, ...moreRows: Row[]): Screen {
  return {
    title: md`${figureOf(stay).emoji} ${taleOf(stay).title}`,
    lines: [
      md`-# ${figureOf(stay).about}`,
      md`> ${taleOf(stay).call}`,
      ...progressLines(stay),
      // Its wording holds once the time has passed too, so the post needs no edit then.
      md`-# ${phrase("visitor.until", { when: timestamp(leavesAt(stay)) })}`,
    ],
    picture: visitorPicture(stay),
    rows: [choiceButtons(stay), ...moreRows],
  };
}

export const visitorPost: PostScreen = ({ posts: [post], answers }) =>
  post && pleaScreen({ ...staySchema.parse(post.data), key: post.key, at: post.at, answers });
