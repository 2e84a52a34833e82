import type { PostKind } from "../../services/kernel/outbox.ts";
import { challengePost } from "../challenge/post.ts";
import { featsPost } from "../feats/post.ts";
import { visitorPost } from "../visitors/post.ts";
import { workPartyPost } from "../work-party/post.ts";
import type { PostScreen } from "./post.ts";

export const POST_SCREENS: Record<PostKind, PostScreen> = {
  feats: featsPost,
  visitors: visitorPost,
  workParty: workPartyPost,
  challenge: challengePost,
};
