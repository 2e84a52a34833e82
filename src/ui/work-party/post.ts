import { LAST_STAGE, landmarkOf } from "../../content/landmarks.ts";
import { md, phrase, timestamp } from "../../content/phrase.ts";
import { perkEndsAt } from "../../services/kernel/landmarks.ts";
import { thisWeek } from "../../services/kernel/real-dates.ts";
import { openingSchema } from "../../services/work-party/opening.ts";
import { describePerks } from "../common/perks.ts";
import type { PostScreen } from "../square/post.ts";
import { projectName } from "./news.ts";
import { SEE_PARTY, worksLine } from "./party.ts";
import { partyPicture } from "./pictures.ts";

/** A building's opening, as the square sees it. */
export const workPartyPost: PostScreen = ({ posts: [post] }) => {
  if (!post) return undefined;
  const { project, helpers } = openingSchema.parse(post.data);
  const perks = describePerks(landmarkOf(project).perks);
  return {
    title: phrase("workParty.post.title", { project: projectName(project) }),
    tone: "good",
    lines: [
      worksLine(project),
      phrase("workParty.post.built", { helpers }),
      phrase("workParty.post.perk", { perks, when: timestamp(perkEndsAt({ finishedAt: post.at }), "dateAndTime") }),
      md`-# ${phrase("workParty.post.join", { when: timestamp(thisWeek({ now: post.at }).endsAt, "dateAndTime") })}`,
    ],
    picture: partyPicture(project, LAST_STAGE),
    rows: [[SEE_PARTY]],
  };
};
