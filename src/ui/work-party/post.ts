import { landmarkOf } from "../../content/landmarks.ts";
import { md, phrase, timestamp } from "../../content/phrase.ts";
import { LAST_STAGE } from "../../pictures/art/landmarks/landmarks.ts";
import type { Game } from "../../services/kernel/game.ts";
import { perkEndsAt } from "../../services/kernel/landmarks.ts";
import { thisWeek } from "../../services/kernel/real-dates.ts";
import { openingSchema } from "../../services/work-party/opening.ts";
import { partyNow } from "../../services/work-party/progress.ts";
import { action } from "../action.ts";
import { button } from "../common/buttons.ts";
import { describePerks } from "../common/perks.ts";
import type { Screen } from "../screen.ts";
import type { PostScreen } from "../square/post.ts";
import { projectName } from "./news.ts";
import { describeWorks, progressLines } from "./party.ts";
import { partyPicture, stageOf } from "./pictures.ts";

const SEE = button("🧱", phrase("workParty.post.button"), action("meta-ver"));

/** A building's opening, as the square sees it. */
export const workPartyPost: PostScreen = ({ posts: [post] }) => {
  if (!post) return undefined;
  const { project, helpers } = openingSchema.parse(post.data);
  const perks = describePerks(landmarkOf(project).perks);
  return {
    title: phrase("workParty.post.title", { project: projectName(project) }),
    tone: "good",
    lines: [
      md`*${describeWorks(project)}*`,
      phrase("workParty.post.built", { helpers }),
      phrase("workParty.post.perk", { perks, when: timestamp(perkEndsAt({ finishedAt: post.at }), "f") }),
      md`-# ${phrase("workParty.post.join", { when: timestamp(thisWeek({ now: post.at }).endsAt, "f") })}`,
    ],
    picture: partyPicture(project, LAST_STAGE),
    rows: [[SEE]],
  };
};

/** How the week stands, as a player shows it to their channel. It needs no square. */
export function rallyScreen(game: Game): Screen {
  const party = partyNow(game);
  const { project } = party;
  return {
    title: phrase("workParty.title", { emoji: landmarkOf(project).emoji, project: projectName(project) }),
    audience: "channel",
    lines: [md`*${describeWorks(project)}*`, ...progressLines(party)],
    picture: partyPicture(project, stageOf(party), game),
    rows: [[SEE]],
  };
}
