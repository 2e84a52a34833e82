import { z } from "zod";
import { md, phrase, timestamp } from "../../content/phrase.ts";
import { challengeStandings } from "../../play/queries/challenge.ts";
import { challengeOfWeek } from "../../services/challenge/weeks.ts";
import { weekNumbered } from "../../services/kernel/real-dates.ts";
import type { Screen } from "../screen.ts";
import type { PostView } from "../square/post.ts";
import { TRY_CHALLENGE, twistPicture } from "./pieces.ts";

const postData = z.object({ week: z.int() });

/** Stands for the reader of a public message, who has no score of their own. */
const ONLOOKER = "0";

/** It names nobody: a player's result goes public only when they share it. */
export async function challengePost({ play, guildId, posts }: PostView): Promise<Screen | undefined> {
  const challenge = challengeOfWeek(postData.parse(posts[0]?.data).week);
  const { twist, week } = challenge;
  const table = await challengeStandings(play, { guildId, userId: ONLOOKER }, challenge);
  const score = table?.top[0]?.value;
  if (!table || score === undefined) return undefined;
  return {
    title: phrase("challenge.title", { twist }),
    lines: [
      md`> ${twist.description}`,
      phrase("challenge.post.players", { players: table.total, score }),
      md`-# ${phrase("challenge.card.dare")} ${phrase("challenge.ends", { when: timestamp(weekNumbered(week).endsAt) })}`,
    ],
    picture: twistPicture(twist, phrase("challenge.post.toBeat", { score })),
    rows: [[TRY_CHALLENGE]],
  };
}
