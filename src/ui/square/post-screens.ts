import type { PostKind } from "../../services/kernel/outbox.ts";
import { featsPost } from "../feats/post.ts";
import type { PostScreen } from "./post.ts";

export const POST_SCREENS: Partial<Record<PostKind, PostScreen>> = { feats: featsPost };
