import type { Realm } from "./schema.ts";

type RealmSection = "skills" | "enemies" | "potions" | "chapters";
type RealmReference = readonly [from: string, section: RealmSection, ids: readonly (string | undefined)[]];

/** A battle's skills fill one row of buttons. */
const MAX_SKILLS = 5;

function* referencesOf({ prologue, kit, classes, enemies, regions, chapters }: Realm): Generator<RealmReference> {
  yield ["prologue", "chapters", [prologue]];
  yield ["kit", "potions", Object.keys(kit.potions)];
  for (const { id, skills } of classes.all) yield [`classes.${id}`, "skills", Object.keys(skills)];
  for (const { id, skills, cornered = [], potion } of enemies.all) {
    yield [`enemies.${id}`, "skills", [...skills, ...cornered]];
    yield [`enemies.${id}`, "potions", [potion]];
  }
  for (const { id, enemies, boss, chapter } of regions.all) {
    yield [`regions.${id}`, "enemies", [...enemies, boss]];
    yield [`regions.${id}`, "chapters", [chapter]];
  }
  for (const { id, choices } of chapters.all)
    yield [`chapters.${id}`, "potions", choices.all.map(({ potion }) => potion)];
}

function referenceProblems(realm: Realm): string[] {
  const references = [...referencesOf(realm)];
  const missing = references.flatMap(([from, section, ids]) =>
    ids.filter((id) => id && !realm[section].offers(id)).map((id) => `${from}: there is no ${section}.${id}`),
  );
  const unused = (["skills", "enemies", "chapters"] as const).flatMap((section) =>
    realm[section].all
      .filter(({ id }) => !references.some(([, to, ids]) => to === section && ids.includes(id)))
      .map(({ id }) => `${section}.${id}: nothing uses it`),
  );
  return [...missing, ...unused];
}

function classProblems({ classes, skills }: Realm): string[] {
  return classes.all.flatMap(({ id, skills: levels }) => {
    const taught = Object.entries(levels);
    const [firstId = "", level] = taught[0] ?? [];
    const first = skills.get(firstId);
    if (taught.length > MAX_SKILLS) return `classes.${id}: more than ${MAX_SKILLS} skills`;
    const canAlwaysAttack = level === 1 && first?.cooldown === 0 && first.damage > 0;
    return canAlwaysAttack ? [] : `classes.${id}: the first skill must be an attack of level 1 with no cooldown`;
  });
}

function regionProblems({ regions, levels }: Realm): string[] {
  return regions.all.flatMap(({ id, enemies, level }, index, all) => {
    if (level > (index === 0 ? 1 : levels.length + 1)) return `regions.${id}: its level is out of reach`;
    const isLast = index === all.length - 1;
    return isLast === (enemies.length === 0) ? [] : `regions.${id}: the last region, and no other, has no enemies`;
  });
}

/** What the schema cannot see, each with its place in the pack. */
export function problemsIn(realm: Realm): string[] {
  return [...referenceProblems(realm), ...classProblems(realm), ...regionProblems(realm)];
}
