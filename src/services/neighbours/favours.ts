// What a visitor can do on another's farm. Nothing here is a deal, so no score becomes helped.

import { z } from "zod";
import { phrase, timestamp } from "../../content/phrase.ts";
import { plotsWorthWatering, waterPlots } from "../farm/care.ts";
import { careFor, companions } from "../home/company.ts";
import { defineDailyPart } from "../kernel/daily.ts";
import { countDeed } from "../kernel/deeds.ts";
import { type Game, record, type Session } from "../kernel/game.ts";
import { receiveGold } from "../kernel/inventory.ts";
import { notify } from "../kernel/notices.ts";
import { definePart } from "../kernel/parts.ts";
import { thisDay } from "../kernel/real-dates.ts";
import { refuse } from "../kernel/refusal.ts";
import { requireOn } from "../kernel/switches.ts";
import { type Note, signGuestbook } from "./guestbook.ts";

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

/** The last game day on which a visitor watered the field. */
const wateredOn = definePart("wateredByNeighbour", z.int(), 0, "ignore");

export type Errand = "favoured" | "noted";

export function callsLeft(visitor: Session, errand: Errand): number {
  return FRIENDS_A_DAY - rounds.read(visitor)[errand].length;
}

function hasCalledOn(visitor: Session, host: Game, errand: Errand): boolean {
  return rounds.read(visitor)[errand].includes(host.account.userId);
}

export function mayCallOn(visitor: Session, host: Game, errand: Errand): boolean {
  return callsLeft(visitor, errand) > 0 && !hasCalledOn(visitor, host, errand);
}

function countCall(visitor: Game, host: Game, errand: Errand): void {
  requireOn(visitor, "neighbours");
  const wait = timestamp(thisDay(visitor).endsAt, "R");
  if (hasCalledOn(visitor, host, errand)) refuse("alreadyCalled", { name: host.save.name, wait });
  if (callsLeft(visitor, errand) === 0) refuse("noCallsLeft", { most: FRIENDS_A_DAY, wait });
  const today = rounds.read(visitor);
  rounds.write(visitor, { ...today, [errand]: [...today[errand], host.account.userId] });
}

/** With no crop to water, there are always the flowers by the door. */
function waterFor(visitor: Game, host: Game): void {
  const { save } = host;
  const plots = wateredOn.read(save) === save.day ? [] : plotsWorthWatering(host).slice(0, PLOTS_WATERED);
  if (plots.length > 0) {
    waterPlots(host, plots);
    wateredOn.write(save, save.day);
  }
  record(visitor, "wateredFor", { plots: plots.length });
}

/** It counts as the day's care for one animal that has had none. A visitor learns its kind, and never its name. */
function petFor(visitor: Game, host: Game): void {
  const animals = companions(host);
  const animal = animals.find(({ isCaredFor }) => !isCaredFor) ?? animals[0] ?? refuse("nobodyToPet");
  if (!animal.isCaredFor) careFor(host, [animal]);
  record(visitor, "pettedFor", { animal: animal.kind });
}

/** Only a day's first few favours pay the host, so a crowd is worth no more than a few friends. */
function payHost(host: Game): number {
  const today = rounds.read(host);
  if (today.hosted >= FRIENDS_A_DAY) return 0;
  rounds.write(host, { ...today, hosted: today.hosted + 1 });
  return receiveGold(host, FAVOUR_GOLD);
}

/** It takes no energy, and starts neither clock. */
export function doFavour(visitor: Game, host: Game, favour: Favour): void {
  countCall(visitor, host, "favoured");
  (favour === "regar" ? waterFor : petFor)(visitor, host);
  countDeed(visitor, "favoursDone");
  record(visitor, "favourThanked", { gold: receiveGold(visitor, FAVOUR_GOLD), name: host.save.name });

  const { userId } = visitor.account;
  countDeed(host, "favoursReceived");
  signGuestbook(host, userId);
  notify(host.save, { kind: "visited", gold: payHost(host), items: { favours: 1 }, userIds: [userId] });
}

export function leaveNote(visitor: Game, host: Game, note: Note): void {
  countCall(visitor, host, "noted");
  record(visitor, "noteLeft", { note: phrase(`neighbours.note.${note}`) });

  const { userId } = visitor.account;
  signGuestbook(host, userId, note);
  notify(host.save, { kind: "visited", gold: 0, items: { notes: 1 }, userIds: [userId] });
}
