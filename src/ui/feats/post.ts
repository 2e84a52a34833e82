// A feat in public: in the square, or shared where its player is.

import { firstOfEach } from "../../content/first-of-each.ts";
import { md, phrase } from "../../content/phrase.ts";
import { type ShownFeat, shownFeats } from "../../play/feats.ts";
import type { PostedFeat } from "../../services/feats/feats.ts";
import type { Game, Session } from "../../services/kernel/game.ts";
import { titleOf } from "../../services/neighbours/profile.ts";
import { action } from "../action.ts";
import { button, panelOrStart } from "../common/buttons.ts";
import { dotted } from "../common/status.ts";
import { type Button, compact, type Screen } from "../screen.ts";
import { dropByButton, START_A_FARM } from "../square/buttons.ts";
import type { PostScreen } from "../square/post.ts";
import { featLine, featPicture } from "./card.ts";

function visitButtons(shown: readonly ShownFeat[]): Button[] {
  const heroes = firstOfEach(compact(shown.map(({ hero }) => hero)), ({ account }) => account.userId);
  return heroes.map((hero) => (heroes.length > 1 ? dropByButton(hero, hero.save.name) : dropByButton(hero)));
}

/** `total` counts the feats that joined the post, of which `shown` are the first. */
function featsPostScreen(key: string, shown: readonly ShownFeat[], total: number, applause: number): Screen {
  const [{ feat, hero }] = shown as [ShownFeat];
  const label = phrase("feats.applaud", { count: applause });
  const applaud = button("👏", label, action("aplaudir", { post: key }), "primary");
  const visits = visitButtons(shown);
  return {
    lines: [
      ...shown.map((each) => featLine(each.feat, each.hero)),
      total > shown.length && phrase("feats.more", { count: total - shown.length }),
      total === 1 && hero && md`-# ${dotted(titleOf(hero), phrase("feats.onDay", { day: feat.day }))}`,
    ],
    picture: featPicture(feat, hero),
    rows: visits.length > 1 ? [[applaud], visits, [START_A_FARM]] : [[applaud, ...visits], [START_A_FARM]],
  };
}

export const featsPost: PostScreen = async ({ play, guildId, posts, answers }) => {
  const shown = await shownFeats(play, guildId, posts);
  return posts[0] && shown.length > 0 ? featsPostScreen(posts[0].key, shown, posts.length, answers[0] ?? 0) : undefined;
};

export function sharedFeatScreen(hero: Game, feat: PostedFeat, key: string): Screen {
  return { ...featsPostScreen(key, [{ feat, hero }], 1, 0), audience: "channel" };
}

export function applaudedScreen(session: Session, count: number, isAgain: boolean): Screen {
  const isPlayer = session.account.saves.length > 0;
  return {
    tone: "good",
    lines: [
      phrase(isAgain ? "feats.applaudedAlready" : "feats.applauded", { count }),
      !isPlayer && phrase("feats.invitation"),
    ],
    rows: [[panelOrStart(session)]],
  };
}
