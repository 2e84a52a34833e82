// A visitor's call, as the square and the panel show it.
import { md, phrase, timestamp } from "../../content/phrase.ts";
import { type Visit, visitSchema } from "../../services/kernel/visit.ts";
import { figureOf, leavesAt, taleOf } from "../../services/visitors/visits.ts";
import type { Row, Screen } from "../screen.ts";
import type { PostScreen } from "../square/post.ts";
import { choiceButtons, progressLines, visitPicture, visitTitle } from "./pieces.ts";

export function callScreen(visit: Visit, ...moreRows: Row[]): Screen {
  return {
    title: visitTitle(visit),
    lines: [
      md`-# ${figureOf(visit).about}`,
      md`> ${taleOf(visit).call}`,
      ...progressLines(visit),
      // Its wording holds once the time has passed too, so the post needs no edit then.
      md`-# ${phrase("visitor.until", { when: timestamp(leavesAt(visit), "R") })}`,
    ],
    picture: visitPicture(visit),
    rows: [choiceButtons(visit), ...moreRows],
  };
}

export const visitorPost: PostScreen = ({ posts: [post], answers }) =>
  post && callScreen({ ...visitSchema.parse(post.data), key: post.key, at: post.at, answers });
