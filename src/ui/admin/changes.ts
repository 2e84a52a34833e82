// What a pack changes in a world, before and after its confirmation.

import type { ChangedWorld, WorldOffer } from "../../admin/content.ts";
import type { Entry } from "../../content/lookup.ts";
import type { Changes, SectionChanges } from "../../content/packs/changes.ts";
import type { Section } from "../../content/packs/sections.ts";
import { type Param, phrase } from "../../content/phrase.ts";
import { seedIdOf } from "../../content/world.ts";
import type { Uses } from "../../services/admin/census.ts";
import { countIn } from "../../services/kernel/parts.ts";
import { action } from "../action.ts";
import { confirmRow } from "../common/buttons.ts";
import type { Field, Optional, Screen } from "../screen.ts";
import { ADMIN_MENU, WORLDS } from "./buttons.ts";
import { countsPhrase } from "./resets.ts";

const NAMES_SHOWN = 6;

function tally(kind: "added" | "changed" | "removed", entries: readonly Entry[]): Optional<Param> {
  const more = entries.length - NAMES_SHOWN;
  const names = [...entries.slice(0, NAMES_SHOWN), ...(more > 0 ? [phrase("admin.changes.more", { more })] : [])];
  return entries.length > 0 && phrase(`admin.changes.${kind}`, { count: entries.length, names });
}

function sectionField({ title, added, changed, removed }: SectionChanges): Field {
  return { name: title, lines: [tally("added", added), tally("changed", changed), tally("removed", removed)] };
}

function usesOf(section: Section, entry: Entry, { items, crops, sites }: Uses): Optional<Param> {
  const { id } = entry;
  if (section === "regions" || section === "places") {
    return countIn(sites, id) > 0 && phrase("admin.changes.standing", { entry, count: countIn(sites, id) });
  }
  if (section !== "items" && section !== "crops") return undefined;
  const held = countIn(items, id);
  const seeds = countIn(items, seedIdOf(id));
  const sown = countIn(crops, id);
  if (section === "items") return held > 0 && phrase("admin.changes.held", { entry, held });
  return held + seeds + sown > 0 && phrase("admin.changes.grown", { entry, held, seeds, sown });
}

function summary({ base, fields, sections }: Changes): Optional<Param>[] {
  return [
    base && phrase("admin.changes.base", { base }),
    fields.length + sections.length === 0 && phrase("admin.changes.none"),
    fields.length > 0 && phrase("admin.changes.fields", { fields }),
  ];
}

export function changesPreview({ kind, world, changes, census, uses, offer }: WorldOffer): Screen {
  const confirm =
    kind === "restore"
      ? confirmRow(phrase("admin.seed.restore"), action("admin semear", { mundo: world }), offer)
      : confirmRow(phrase("admin.seed.install"), action("admin semear"), offer);
  const inUse = changes.sections.flatMap(({ section, removed }) =>
    removed.map((entry) => uses && usesOf(section, entry, uses)),
  );
  return {
    tone: "warning",
    title: phrase(`admin.seed.${kind}Title`, { world }),
    lines: [
      changes.overwrites && phrase("packs.overwrites", { world: changes.overwrites, id: changes.overwrites.id }),
      phrase("admin.changes.affects", { counts: countsPhrase(census) }),
      uses && !changes.base && phrase("admin.changes.retired"),
      ...summary(changes),
    ],
    fields: [{ name: phrase("admin.changes.inUse"), lines: inUse }, ...changes.sections.map(sectionField)],
    rows: [confirm],
  };
}

export function changesDone({ world, changes }: ChangedWorld): Screen {
  return {
    tone: "good",
    lines: [phrase("admin.seed.done", { world }), ...summary(changes)],
    fields: changes.sections.map(sectionField),
    rows: [[ADMIN_MENU, WORLDS]],
  };
}
