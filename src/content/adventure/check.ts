import type { AdventurePack } from "./schema.ts";

type Section = "skills" | "enemies" | "potions" | "chapters";
type Reference = readonly [from: string, section: Section, ids: readonly (string | undefined)[]];

/** A battle's skills fill one row of buttons. */
const MAX_SKILLS = 5;

function referencesOf(pack: AdventurePack): Reference[] {
  return [
    ["prologue", "chapters", [pack.prologue]],
    ["kit", "potions", Object.keys(pack.kit.potions)],
    ...Object.entries(pack.classes).map(
      ([id, { skills }]): Reference => [`classes.${id}`, "skills", Object.keys(skills)],
    ),
    ...Object.entries(pack.enemies).flatMap(([id, { skills, cornered = [], potion }]): Reference[] => [
      [`enemies.${id}`, "skills", [...skills, ...cornered]],
      [`enemies.${id}`, "potions", [potion]],
    ]),
    ...Object.entries(pack.regions).flatMap(([id, { enemies, boss, chapter }]): Reference[] => [
      [`regions.${id}`, "enemies", [...enemies, boss]],
      [`regions.${id}`, "chapters", [chapter]],
    ]),
    ...Object.entries(pack.chapters).map(
      ([id, { choices }]): Reference => [
        `chapters.${id}`,
        "potions",
        Object.values(choices).map(({ potion }) => potion),
      ],
    ),
  ];
}

function referenceProblems(pack: AdventurePack): string[] {
  const references = referencesOf(pack);
  const missing = references.flatMap(([from, section, ids]) =>
    ids.filter((id) => id && !Object.hasOwn(pack[section], id)).map((id) => `${from}: there is no ${section}.${id}`),
  );
  const unused = (["skills", "enemies", "chapters"] as const).flatMap((section) =>
    Object.keys(pack[section])
      .filter((id) => !references.some(([, to, ids]) => to === section && ids.includes(id)))
      .map((id) => `${section}.${id}: nothing uses it`),
  );
  return [...missing, ...unused];
}

function classProblems({ classes, skills }: AdventurePack): string[] {
  return Object.entries(classes).flatMap(([id, heroClass]) => {
    const taught = Object.entries(heroClass.skills);
    const [firstId = "", level] = taught[0] ?? [];
    const first = skills[firstId];
    if (taught.length > MAX_SKILLS) return `classes.${id}: more than ${MAX_SKILLS} skills`;
    const canAlwaysAttack = level === 1 && first?.cooldown === 0 && first.damage > 0;
    return canAlwaysAttack ? [] : `classes.${id}: the first skill must be an attack of level 1 with no cooldown`;
  });
}

function regionProblems({ regions, levels }: AdventurePack): string[] {
  return Object.entries(regions).flatMap(([id, { enemies, level }], index, all) => {
    if (level > (index === 0 ? 1 : levels.length + 1)) return `regions.${id}: its level is out of reach`;
    const isLast = index === all.length - 1;
    return isLast === (enemies.length === 0) ? [] : `regions.${id}: the last region, and no other, has no enemies`;
  });
}

/** What the schema cannot see, each with its place in the pack. */
export function problemsIn(pack: AdventurePack): string[] {
  return [...referenceProblems(pack), ...classProblems(pack), ...regionProblems(pack)];
}
