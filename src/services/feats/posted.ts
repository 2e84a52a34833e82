// Which feats a public post names, and whose farmer it may show.
import { firstOfEach } from "../../content/first-of-each.ts";
import { barred } from "../account/admission.ts";
import { activeGame, type Game, type Session } from "../kernel/game.ts";
import { campaignIn } from "../kernel/save.ts";
import { FEAT_KINDS, type PostedFeat, postedFeatSchema } from "./feats.ts";

/** A post that several feats have joined names this many, and counts the rest. */
const FEATS_NAMED = 4;

export interface NamedFeat {
  readonly feat: PostedFeat;
  readonly userId: string | null;
}

/** The rarest first, with one for each player before anybody's second. */
export function namedFeats(posts: readonly { userId: string | null; data: unknown }[]): NamedFeat[] {
  const rarestFirst = posts
    .flatMap(({ userId, data }) => {
      const feat = postedFeatSchema.safeParse(data).data;
      return feat ? [{ feat, userId }] : [];
    })
    .sort((a, b) => FEAT_KINDS.indexOf(a.feat.kind) - FEAT_KINDS.indexOf(b.feat.kind));
  const onePerPlayer = firstOfEach(rarestFirst, ({ userId }) => userId ?? "");
  const others = rarestFirst.filter((each) => !onePerPlayer.includes(each));
  return [...onePerPlayer, ...others].slice(0, FEATS_NAMED);
}

/** The campaign that did a feat, unless that is gone or its player is barred. */
export function achieverOf(session: Session, { saveId }: PostedFeat): Game | undefined {
  const save = campaignIn(session.account, saveId);
  return save && !barred.read(session.account) ? activeGame(session, save) : undefined;
}
