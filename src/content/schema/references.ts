// Fields that hold the id of another entry. The checks of references, kinds and reach, and retirement, all read this.
import { z } from "zod";
import type { ItemKind } from "../vocabulary.ts";

/** The sections in which each kind of id is defined. */
export const HOMES = {
  item: ["items", "crops"],
  region: ["regions"],
  site: ["regions", "places"],
  monster: ["monsters"],
  villager: ["villagers"],
  upgrade: ["upgrades"],
  quest: ["quests", "bundles"],
  bundle: ["bundles"],
} as const;
export type Kind = keyof typeof HOMES;

export interface Reference {
  readonly kind: Kind;
  readonly role: "needs" | "spends" | "gives" | "mentions";
  readonly itemKind?: ItemKind | undefined;
}

/** Short and plain, so that several fit in a button's 100-character id. */
export const ID_PATTERN = /^[a-z][a-z0-9-]{0,31}$/;

export const references = z.registry<Reference>();

function reference(declared: Reference): z.ZodString {
  return z.string().regex(ID_PATTERN).register(references, declared);
}

/** A player must have it, or have reached it, to get what the entry gives. */
export function needs(kind: Kind, itemKind?: ItemKind): z.ZodString {
  return reference({ kind, role: "needs", itemKind });
}

/** An item that is needed and used up, so never a tool. */
export function spends(): z.ZodString {
  return reference({ kind: "item", role: "spends" });
}

/** The entry is a way to come by it. */
export function gives(kind: Kind, itemKind?: ItemKind): z.ZodString {
  return reference({ kind, role: "gives", itemKind });
}

/** It only has to exist. */
export function mentions(kind: Kind, itemKind?: ItemKind): z.ZodString {
  return reference({ kind, role: "mentions", itemKind });
}
