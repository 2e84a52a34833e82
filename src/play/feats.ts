// What feats need of other players' accounts and scores.
import { hearApplause, type PostedFeat } from "../services/feats/feats.ts";
import { achieverOf, type NamedFeat, namedFeats } from "../services/feats/posted.ts";
import { type Contender, settleRecord } from "../services/feats/records.ts";
import type { Outcome } from "../services/kernel/attempt.ts";
import { type Game, requireGame, type Trigger } from "../services/kernel/game.ts";
import type { PlayerKey } from "../services/kernel/save.ts";
import type { Post } from "../store/posts.ts";
import { findRivals, highestRivals } from "../store/scores.ts";
import type { Play } from "./play.ts";
import { batchedByPost } from "./posts.ts";

export interface ShownFeat {
  readonly feat: PostedFeat;
  readonly hero: Game | undefined;
}

export function shownFeats(play: Play, guildId: string, posts: readonly Post[]): Promise<ShownFeat[]> {
  async function withHero({ feat, userId }: NamedFeat): Promise<ShownFeat> {
    return { feat, hero: userId === null ? undefined : achieverOf(await play.peek({ guildId, userId }), feat) };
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
  const rivals = await findRivals(play.database, { guildId: player.guildId, boards: [board] }, player.userId);
  const [best] = await highestRivals(play.database, rivals, 1);
  return play.run([player], (session) => settleRecord(requireGame(session), board, best?.value), { trigger });
}
