// A feat is a card that a campaign keeps. The square hears of it once for each user, whatever their campaign.

import { z } from "zod";
import type { Language } from "../../content/language.ts";
import { isChallenge } from "../kernel/challenge.ts";
import type { Game, Session } from "../kernel/game.ts";
import { notify } from "../kernel/notices.ts";
import type { NewPost } from "../kernel/outbox.ts";
import { countIn, definePart, type Frozen } from "../kernel/parts.ts";
import { answerPost, askForPost, keepPost, withdrawPosts, workingSquare } from "../kernel/posts.ts";
import { refuse } from "../kernel/refusal.ts";
import { campaignIn, type Save } from "../kernel/save.ts";
import { requireOn } from "../kernel/switches.ts";
import { isOnInServer } from "../together/company.ts";
import { countSharing } from "../together/sharing.ts";

/** The rarest first. They are stored, so none is ever removed or renamed. */
export const FEAT_KINDS = [
  "valley",
  "story",
  "aventura",
  "arena",
  "fliperama",
  "legend",
  "caveBoss",
  "regionBoss",
  "depthRecord",
  "arcadeRecord",
  "fishRecord",
] as const;
export type FeatKind = (typeof FEAT_KINDS)[number];

/** It holds its subject's name and sprite, so that the card outlasts a change of pack. */
export const featSchema = z.object({
  kind: z.enum(FEAT_KINDS),
  /** Tells it from others of its kind. */
  id: z.string(),
  name: z.object({ pt: z.string(), en: z.string() }).optional(),
  sprite: z.string().optional(),
  /** Grams, a floor or points, by its kind. */
  amount: z.int().optional(),
});
export type Feat = z.output<typeof featSchema>;

const cardSchema = featSchema.extend({ number: z.int(), day: z.int() });

/** What a public post holds. Its farmer is looked up when it is drawn, so that an erasure leaves nothing of them. */
export const postedFeatSchema = cardSchema.extend({ saveId: z.number() });
export type PostedFeat = z.output<typeof postedFeatSchema>;

const keptSchema = cardSchema.extend({
  /** By the key of each post that shows it. */
  applause: z.record(z.string(), z.int()),
});
export type Card = Frozen<z.output<typeof keptSchema>>;

const cards = definePart("feats", z.array(keptSchema), [], "ignore");
/** On the account, which a new campaign and a reset leave alone. */
const announced = definePart("featsAnnounced", z.array(z.string()), [], "ignore");
const unposted = definePart("featsUnposted", z.boolean().catch(true), false);

const keyOf = ({ kind, id }: Feat): string => `${kind}:${id}`;

/** Tells a card from every other in the server. */
export function cardKey(save: Save, { number }: Card): string {
  return `feat:${save.id}:${number}`;
}

export function makesFeats(game: Game): boolean {
  return isOnInServer(game, "feats") && !isChallenge(game.save);
}

/** Oldest first. */
export function featsOf(save: Save): readonly Card[] {
  return cards.read(save);
}

export function featNumbered(save: Save, number: number): Card | undefined {
  return featsOf(save).find((card) => card.number === number);
}

export function postsFeats({ account }: Session): boolean {
  return !unposted.read(account);
}

export function setPostsFeats(session: Session, wanted: boolean): void {
  if (wanted) {
    unposted.clear(session.account);
    return;
  }
  unposted.write(session.account, true);
  withdrawPosts(session);
}

function postAbout({ account, save }: Game, card: Card, key: string): NewPost & { data: PostedFeat } {
  return { kind: "feats", key, userId: account.userId, data: postedFeatSchema.parse({ ...card, saveId: save.id }) };
}

/** Takes the place of any earlier card for the same thing. */
function keepCard(save: Save, feat: Feat): Card {
  const kept = featsOf(save);
  const card = { ...feat, number: (kept.at(-1)?.number ?? 0) + 1, day: save.day, applause: {} };
  cards.write(save, [...kept.filter((other) => keyOf(other) !== keyOf(feat)), card]);
  return card;
}

export function awardCard(game: Game, feat: Feat, { isNews }: { isNews: boolean }): void {
  const { save } = game;
  const card = keepCard(save, feat);
  const isPosted = isNews && postsFeats(game) && workingSquare(game.server.settings) !== undefined;
  if (isPosted) askForPost(game, postAbout(game, card, cardKey(save, card)));
  notify(save, { kind: "feat", feat: card.number, isPosted });
}

/** Call it whenever the thing is done: only a campaign's first time counts. */
export function achieve(game: Game, feat: Feat): void {
  const key = keyOf(feat);
  if (!makesFeats(game) || featsOf(game.save).some((card) => keyOf(card) === key)) return;
  const told = announced.read(game.account);
  const isNews = !told.includes(key);
  if (isNews) announced.write(game.account, [...told, key]);
  awardCard(game, feat, { isNews });
}

/** The number of an ending's card. A campaign that got there while it made no feats gets the card now, unannounced. */
export function cardOfEnding({ save, world }: Game, kind: "story" | "valley"): number {
  return (featsOf(save).find((card) => card.kind === kind) ?? keepCard(save, { kind, id: world.id })).number;
}

function replaceCard(save: Save, card: Card): void {
  const replaced = featsOf(save).map((other) => (other.number === card.number ? card : other));
  cards.write(save, replaced);
}

/** For a reply that the whole channel sees. */
export function shareFeat(game: Game, number: number, key: string, language: Language): PostedFeat {
  requireOn(game, "feats");
  const card = featNumbered(game.save, number) ?? refuse("stale");
  countSharing(game, cardKey(game.save, card));
  const post = postAbout(game, card, key);
  keepPost(game, post, language);
  return post.data;
}

type Authored = { readonly userId: string | null };

/** `posts` are those of the message, if it is still kept. Applauding again does nothing, and is never refused. */
export function applaudPost(session: Session, key: string, isAgain: boolean, posts?: readonly Authored[]): void {
  if (isAgain) return;
  requireOn(session, "feats");
  if (!posts) refuse("applauseOver");
  if (posts.every(({ userId }) => userId === session.account.userId)) refuse("ownFeat");
  answerPost(session, key);
}

export function applauseFor({ applause }: Card): number {
  return Object.values(applause).reduce((total, count) => total + count, 0);
}

/** `count` is all of a post's applause so far, so hearing it twice or out of order tells nothing twice. */
export function hearApplause({ account }: Session, feats: readonly PostedFeat[], key: string, count: number): void {
  const news = new Map<Save, number>();
  for (const { saveId, number } of feats) {
    const save = campaignIn(account, saveId);
    const card = save && featNumbered(save, number);
    if (!card || count <= countIn(card.applause, key)) continue;
    news.set(save, count - countIn(card.applause, key));
    replaceCard(save, { ...card, applause: { ...card.applause, [key]: count } });
  }
  for (const [save, people] of news) notify(save, { kind: "applauded", gold: 0, items: { people }, userIds: [] });
}
