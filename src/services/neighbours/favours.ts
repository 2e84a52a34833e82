// What a guest can do on another's farm. Nothing here is a deal, so no score becomes helped.

import { z } from "zod";
import { phrase, timestamp } from "../../content/phrase.ts";
import { plotsWorthWatering, waterPlots } from "../farm/care.ts";
import { careFor, companions } from "../home/company.ts";
import { activeCampaign } from "../kernel/challenge.ts";
import { defineDailyPart } from "../kernel/daily.ts";
import { countDeed } from "../kernel/deeds.ts";
import { type Game, record, type Session } from "../kernel/game.ts";
import { receiveGold } from "../kernel/inventory.ts";
import { notify } from "../kernel/notices.ts";
import { definePart } from "../kernel/parts.ts";
import { thisDay } from "../kernel/real-dates.ts";
import { refuse } from "../kernel/refusal.ts";
import type { PlayerKey } from "../kernel/save.ts";
import { isOn, requireOn } from "../kernel/switches.ts";
import { type GuestNote, recordCall } from "./guestbook.ts";

export const FRIENDS_A_DAY = 3;
export const FAVOUR_GOLD = 10;
/** In one of the host's game days, however many come: it saves the host 2 energy. */
const PLOTS_WATERED = 6;

export const FAVOURS = ["regar", "carinho"] as const;
export type Favour = (typeof FAVOURS)[number];

const ids = z.array(z.string());
/** Whom the user has called on today, and how many favours have paid them as a host. */
const rounds = defineDailyPart("rounds", z.object({ favoured: ids, noted: ids, hosted: z.int() }), {
  favoured: [],
  noted: [],
  hosted: 0,
});

/** The last game day on which a guest watered the field. */
const wateredOn = definePart("wateredByNeighbour", z.int(), 0, "ignore");

export type CallKind = "favoured" | "noted";

export function callsLeft(guest: Session, kind: CallKind): number {
  return FRIENDS_A_DAY - rounds.read(guest)[kind].length;
}

function hasCalledOn(guest: Session, host: Game, kind: CallKind): boolean {
  return rounds.read(guest)[kind].includes(host.account.userId);
}

export function requireAnotherFarm(guest: PlayerKey, hostId: string): void {
  if (guest.userId === hostId) refuse("ownFarm");
}

/** Whether the guest may do more than look. It takes a farm of their own. */
export function isWelcome(guest: Session, host: Game): boolean {
  const isSomebodyElse = guest.account.userId !== host.account.userId;
  return isSomebodyElse && isOn(guest, "neighbours") && activeCampaign(guest) !== undefined;
}

export function mayCallOn(guest: Session, host: Game, kind: CallKind): boolean {
  return callsLeft(guest, kind) > 0 && !hasCalledOn(guest, host, kind);
}

function countCall(guest: Game, host: Game, kind: CallKind): void {
  requireOn(guest, "neighbours");
  const wait = timestamp(thisDay(guest).endsAt);
  if (hasCalledOn(guest, host, kind)) refuse("alreadyCalled", { name: host.save.name, wait });
  if (callsLeft(guest, kind) === 0) refuse("noCallsLeft", { most: FRIENDS_A_DAY, wait });
  const today = rounds.read(guest);
  rounds.write(guest, { ...today, [kind]: [...today[kind], host.account.userId] });
}

/** With no crop to water, there are always the flowers by the door. */
function waterFor(guest: Game, host: Game): void {
  const { save } = host;
  const plots = wateredOn.read(save) === save.day ? [] : plotsWorthWatering(host).slice(0, PLOTS_WATERED);
  if (plots.length > 0) {
    waterPlots(host, plots);
    wateredOn.write(save, save.day);
  }
  record(guest, "wateredFor", { plots: plots.length });
}

/** It counts as the day's care for one animal that has had none. A guest learns its kind, and never its name. */
function petFor(guest: Game, host: Game): void {
  const animals = companions(host);
  const animal = animals.find(({ isCaredFor }) => !isCaredFor) ?? animals[0] ?? refuse("nobodyToPet");
  if (!animal.isCaredFor) careFor(host, [animal]);
  record(guest, "pettedFor", { animal: animal.kind });
}

/** Only a day's first few favours pay the host, so a crowd is worth no more than a few friends. */
function payHost(host: Game): number {
  const today = rounds.read(host);
  if (today.hosted >= FRIENDS_A_DAY) return 0;
  rounds.write(host, { ...today, hosted: today.hosted + 1 });
  return receiveGold(host, FAVOUR_GOLD);
}

/** It takes no energy, and starts neither clock. */
export function doFavour(guest: Game, host: Game, favour: Favour): void {
  countCall(guest, host, "favoured");
  if (favour === "regar") waterFor(guest, host);
  else petFor(guest, host);
  countDeed(guest, "favoursDone");
  record(guest, "favourThanked", { gold: receiveGold(guest, FAVOUR_GOLD), name: host.save.name });

  countDeed(host, "favoursReceived");
  recordCall(guest, host);
  notify(host.save, { kind: "visited", gold: payHost(host), items: { favours: 1 }, userIds: [guest.account.userId] });
}

export function leaveNote(guest: Game, host: Game, note: GuestNote): void {
  countCall(guest, host, "noted");
  record(guest, "noteLeft", { note: phrase(`neighbours.note.${note}`) });
  recordCall(guest, host, note);
  notify(host.save, { kind: "visited", gold: 0, items: { notes: 1 }, userIds: [guest.account.userId] });
}
