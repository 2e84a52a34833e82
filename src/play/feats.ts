// What feats need of other players' accounts and scores.

import { firstOfEach } from "../content/first-of-each.ts";
import { barred } from "../services/account/admission.ts";
import { FEAT_KINDS, hearApplause, type PostedFeat, postedFeatSchema } from "../services/feats/feats.ts";
import type { Contender } from "../services/feats/records.ts";
import { settleRecord } from "../services/feats/records.ts";
import type { Outcome } from "../services/kernel/attempt.ts";
import type { Trigger } from "../services/kernel/game.ts";
import { type Game, gameOf, requireGame } from "../services/kernel/game.ts";
import type { PlayerKey } from "../services/kernel/save.ts";
import { isUnopened } from "../services/kernel/server.ts";
import { highestRivals } from "../store/scores.ts";
import type { Play } from "./play.ts";
import { batchedByPost } from "./posts.ts";

/** A post that several feats have joined names this many, and counts the rest. */
const FEATS_NAMED = 4;

export interface NamedFeat {
  readonly feat: PostedFeat;
  readonly userId: string | null;
}

export interface ShownFeat {
  readonly feat: PostedFeat;
  /** The campaign that did it, unless that is gone or its player is barred. */
  readonly hero: Game | undefined;
}

type Posts = readonly { readonly userId: string | null; readonly data: unknown }[];

/** The rarest first, with one for each player before anybody's second. */
export function namedFeats(posts: Posts): NamedFeat[] {
  const rarestFirst = posts
    .flatMap(({ userId, data }) => {
      const feat = postedFeatSchema.safeParse(data).data;
      return feat ? [{ feat, userId }] : [];
    })
    .sort((a, b) => FEAT_KINDS.indexOf(a.feat.kind) - FEAT_KINDS.indexOf(b.feat.kind));
  return [...new Set([...firstOfEach(rarestFirst, ({ userId }) => userId ?? ""), ...rarestFirst])].slice(
    0,
    FEATS_NAMED,
  );
}

export function shownFeats(play: Play, guildId: string, posts: Posts): Promise<ShownFeat[]> {
  async function withHero({ feat, userId }: NamedFeat): Promise<ShownFeat> {
    const session = userId === null ? undefined : await play.peek({ guildId, userId });
    const save = session?.account.saves.find(({ id }) => id === feat.saveId);
    const isShown = session && save && !barred.read(session.account) && !isUnopened(session.server, save.world);
    return { feat, hero: isShown ? gameOf(session, save) : undefined };
  }
  return Promise.all(namedFeats(posts).map(withHero));
}

async function tellHeroes({ play, guildId, key }: { play: Play; guildId: string; key: string }): Promise<number> {
  const message = await play.posts.read(guildId, key);
  const count = message?.answers[0] ?? 0;
  const named = namedFeats(message?.posts ?? []);
  const userIds = new Set(named.flatMap(({ userId }) => userId ?? []));
  const feats = named.map(({ feat }) => feat);
  await Promise.all(
    [...userIds].map((userId) => play.run([{ guildId, userId }], (hero) => hearApplause(hero, feats, key, count))),
  );
  return count;
}

/** Tells those whom a post names of its applause, and resolves to its count. A crowd costs each of them one write. */
export const passOnApplause = batchedByPost(tellHeroes, (count) => count);

export async function judgeRecord(
  play: Play,
  player: PlayerKey,
  { board }: Contender,
  trigger: Trigger,
): Promise<Outcome<void>> {
  const [best] = await highestRivals(play.database, { guildId: player.guildId, boards: [board] }, player.userId, 1);
  return play.run([player], (session) => settleRecord(requireGame(session), board, best?.value), { trigger });
}
