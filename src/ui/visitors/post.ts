// A visitor's plea, as the square and the panel show it.
import { md, phrase, timestamp } from "../../content/phrase.ts";
import { type Stay, staySchema } from "../../services/kernel/stay.ts";
import { figureOf, leavesAt, taleOf } from "../../services/visitors/stays.ts";
import type { Row, Screen } from "../screen.ts";
import type { PostScreen } from "../square/post.ts";
import { choiceButtons, progressLines, visitorPicture, visitorTitle } from "./pieces.ts";

export function pleaScreen(stay: Stay, ...moreRows: Row[]): Screen {
  return {
    title: visitorTitle(stay),
    lines: [
      md`-# ${figureOf(stay).about}`,
      md`> ${taleOf(stay).call}`,
      ...progressLines(stay),
      // Its wording holds once the time has passed too, so the post needs no edit then.
      md`-# ${phrase("visitor.until", { when: timestamp(leavesAt(stay), "R") })}`,
    ],
    picture: visitorPicture(stay),
    rows: [choiceButtons(stay), ...moreRows],
  };
}

export const visitorPost: PostScreen = ({ posts: [post], answers }) =>
  post && pleaScreen({ ...staySchema.parse(post.data), key: post.key, at: post.at, answers });
