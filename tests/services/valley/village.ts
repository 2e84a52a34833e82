// Shared by the tests of the village's rules.
import { builtInPack } from "../../../src/content/built-in.ts";
import { Lookup } from "../../../src/content/lookup.ts";
import { overlay } from "../../../src/content/overlay.ts";
import { worldSchema } from "../../../src/content/schema/world.ts";
import { createTranslator } from "../../../src/content/translator.ts";
import { indexWorld } from "../../../src/content/world.ts";
import { sleep } from "../../../src/services/night/sleep.ts";

const english = createTranslator("en");

/** Sleeps so many nights, and returns all their news in English. */
export function sleepFor(who, nights = 1) {
  return Array.from({ length: nights }, () => {
    who.do(sleep);
    return who.readNotices().flatMap((notice) => (notice.news ?? []).map(english.show));
  })
    .flat()
    .join("\n");
}

export function give(who, items) {
  who.save.inventory = new Map([...who.save.inventory, ...Object.entries(items)]);
}

/** As if an admin had laid these changes over the countryside. */
export function updatePack(who, changes) {
  const worlds = new Lookup([indexWorld(worldSchema.parse(overlay(builtInPack("campo"), changes)))]);
  who.session = { ...who.session, server: { ...who.session.server, worlds } };
}
