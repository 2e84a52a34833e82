import type { PostKind } from "../../services/kernel/outbox.ts";
import { featsPost } from "../feats/post.ts";
import { visitorPost } from "../visitors/call.ts";
import { workPartyPost } from "../work-party/post.ts";
import type { PostScreen } from "./post.ts";

export const POST_SCREENS: Partial<Record<PostKind, PostScreen>> = {
  visitors: visitorPost,
  feats: featsPost,
  workParty: workPartyPost,
};
