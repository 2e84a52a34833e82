// How often the square may hear from the bot.
import { DAY_MS } from "../kernel/game.ts";

const MAX_FEAT_POSTS_A_DAY = 6;
/** So many go out at once, which in a small server is all of them. The rest are spread over the day. */
const PROMPT_FEAT_POSTS = 3;

/** `sentAts` are the instants of the earlier posts of feats. */
export function mayPostFeats(sentAts: readonly number[], now: number): boolean {
  const recent = sentAts.filter((at) => at > now - DAY_MS);
  if (recent.length < PROMPT_FEAT_POSTS) return true;
  return recent.length < MAX_FEAT_POSTS_A_DAY && now - Math.max(...recent) >= DAY_MS / MAX_FEAT_POSTS_A_DAY;
}
