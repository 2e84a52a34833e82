import type { Play } from "../../play/play.ts";
import type { PostedMessage } from "../../play/posts.ts";
import type { Server } from "../../services/kernel/server.ts";
import type { Screen } from "../screen.ts";

export interface PostView extends Pick<PostedMessage, "guildId" | "posts" | "answers"> {
  readonly play: Play;
  readonly server: Server;
}

/** Draws a public message, at first and for each edit. Its buttons must be `forAnybody`. Undefined leaves it unsaid. */
export type PostScreen = (view: PostView) => Screen | undefined | Promise<Screen | undefined>;
