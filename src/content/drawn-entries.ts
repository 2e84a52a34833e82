import { realm } from "./adventure/realm.ts";
import { albumPages } from "./album.ts";
import { arenaContent } from "./arena/built-in.ts";
import { builtInWorlds } from "./built-in.ts";
import type { Drawn } from "./sprites.ts";
import { visitorFigures } from "./visitors.ts";

interface DrawnEntry extends Drawn {
  readonly group: string;
  readonly id: string;
}

/** Every built-in entry that must have a sprite of its own. One that both worlds share is listed once. */
export function drawnEntries(): DrawnEntry[] {
  const worlds = builtInWorlds().all;
  const { creatures, stages } = arenaContent();
  const groups: Record<string, readonly (Drawn & { id: string })[]> = {
    items: worlds.flatMap(({ items }) => items.all),
    tools: worlds.flatMap(({ upgrades }) => upgrades.all.filter(({ tool }) => tool)),
    animals: worlds.flatMap(({ animals, pets }) => [...animals.all, ...pets.all]),
    monsters: worlds.flatMap(({ monsters }) => monsters.all),
    keepsakes: albumPages().flatMap(({ keepsakes }) => keepsakes),
    visitors: visitorFigures().all,
    enemies: realm().enemies.all,
    creatures: [
      ...Object.entries(creatures).map(([id, creature]) => ({ ...creature, id })),
      ...stages.map((stage) => ({ ...stage, id: `stage-${stage.number}` })),
    ],
  };
  const entries = Object.entries(groups).flatMap(([group, members]) =>
    members.map(({ id, emoji, sprite }) => ({ group, id, emoji, sprite })),
  );
  return [...new Map(entries.map((entry) => [`${entry.group} ${entry.id} ${entry.sprite}`, entry])).values()];
}
