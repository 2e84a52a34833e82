// Where terms are kept: on their author's account, which holds one draft, and the offers that were sent.
import { z } from "zod";
import type { Game } from "../kernel/game.ts";
import { definePart, type Frozen } from "../kernel/parts.ts";
import { refuse } from "../kernel/refusal.ts";

export const TRADE_MINUTES = 15;
/** Sending an offer pings the other player. */
export const MAX_CALLS = 10;

const TRADE_MS = TRADE_MINUTES * 60_000;

const lineSchema = z.object({
  /** Null for gold. */
  item: z.string().nullable(),
  /** What the author gives; negative for what they get. */
  amount: z.int(),
  /** A user's id. */
  setBy: z.string(),
});
export type TradeLine = Frozen<z.output<typeof lineSchema>>;

const proposalSchema = z.object({
  saveId: z.int(),
  partnerSaveId: z.int(),
  lines: z.array(lineSchema),
  version: z.int(),
  expiresAt: z.number(),
  isSent: z.boolean(),
});
type Proposal = Frozen<z.output<typeof proposalSchema>>;

const trades = definePart(
  "trade",
  z.object({
    proposals: z.array(proposalSchema).default([]),
    /** The highest version that this user has been shown. */
    version: z.int().default(0),
    /** When they sent their latest offers. */
    calls: z.array(z.number()),
  }),
  { proposals: [], version: 0, calls: [] },
);

function openProposals({ account, now }: Game): Proposal[] {
  return trades.read(account).proposals.filter(({ expiresAt }) => now < expiresAt);
}

function update({ account }: Game, changes: Partial<ReturnType<typeof trades.read>>): void {
  trades.write(account, { ...trades.read(account), ...changes });
}

export function proposalBy(author: Game, partner: Game): Proposal | undefined {
  return openProposals(author).find(
    ({ saveId, partnerSaveId }) => saveId === author.save.id && partnerSaveId === partner.save.id,
  );
}

export function discard(author: Game, partner: Game): void {
  const proposal = proposalBy(author, partner);
  if (proposal) update(author, { proposals: openProposals(author).filter((other) => other !== proposal) });
}

const latestVersion = ({ account }: Game): number => trades.read(account).version;

/** It replaces the author's earlier draft, whoever that was for. */
export function draft(author: Game, partner: Game, lines: readonly TradeLine[]): void {
  const version = Math.max(latestVersion(author), latestVersion(partner)) + 1;
  const between = { saveId: author.save.id, partnerSaveId: partner.save.id };
  const proposal = { ...between, lines, version, expiresAt: author.now + TRADE_MS, isSent: false };
  update(author, { version, proposals: [...openProposals(author).filter(({ isSent }) => isSent), proposal] });
}

/** Sends the author's draft. It takes a new version if the partner may have a button that carries the draft's. */
export function send(author: Game, partner: Game): void {
  const { account, now } = author;
  const calls = trades.read(account).calls.filter((at) => now - at < TRADE_MS);
  if (calls.length >= MAX_CALLS) refuse("tooManyCalls", { max: MAX_CALLS, minutes: TRADE_MINUTES });
  const drafted = proposalBy(author, partner) as Proposal;
  const isFresh = drafted.version > latestVersion(partner);
  const version = isFresh ? drafted.version : Math.max(latestVersion(author), latestVersion(partner)) + 1;
  const sent = { ...drafted, version, expiresAt: now + TRADE_MS, isSent: true };
  update(author, {
    version: Math.max(version, latestVersion(author)),
    calls: [...calls, now],
    proposals: openProposals(author).map((each) => (each === drafted ? sent : each)),
  });
  update(partner, { version });
}
