import { type HeroClass, realm } from "../../src/content/adventure/realm.ts";
import { challengeBoss } from "../../src/services/adventure/encounters.ts";
import { enterHall, HALL_SIZE } from "../../src/services/adventure/hall.ts";
import { createHero, MAX_HERO_DESCRIPTION, MAX_HERO_NAME } from "../../src/services/adventure/hero.ts";
import { isFinal } from "../../src/services/adventure/regions.ts";
import { changeHero, type HeroDraft, requireHero } from "../../src/services/adventure/state.ts";
import { MAX_POTIONS } from "../../src/services/adventure/supplies.ts";
import type { Game } from "../../src/services/kernel/game.ts";
import { after, nameFor, type Situation } from "../support/situations.ts";

/** A hero of the top level, with all that the shop sells, who has freed this many regions and opened the next boss. */
function veteranHero(freed: number, changes: Partial<HeroDraft> = {}): (game: Game) => void {
  return (game) => {
    const { classes, regions, levels, gear, potions, chapters, prologue } = realm();
    const visited = regions.all.slice(0, freed + 1);
    const beaten = visited.flatMap(({ enemies, boss }, index) => (index < freed ? [...enemies, boss] : enemies));
    const told = [prologue, ...visited.map(({ chapter }) => chapter)].map((id) => chapters.require(id));
    createHero(
      game,
      classes.all[0] as HeroClass,
      nameFor(game, MAX_HERO_NAME, "Iracema"),
      nameFor(game, MAX_HERO_DESCRIPTION, "Veio da serra atrás do irmão."),
    );
    changeHero(game, (hero) =>
      Object.assign(hero, {
        experience: levels.at(-1),
        coins: 9999,
        owned: gear.all.map(({ id }) => id),
        equipped: Object.fromEntries(gear.all.map(({ id, slot }) => [slot, id])),
        potions: Object.fromEntries(potions.all.map(({ id }) => [id, MAX_POTIONS])),
        region: visited.at(-1)?.id,
        victories: Object.fromEntries(beaten.map((id) => [id, 1])),
        story: Object.fromEntries(told.map(({ id, choices }) => [id, { choice: choices.all[0]?.id, succeeded: true }])),
        ...changes,
      }),
    );
  };
}

function oneBlowFromPeace(game: Game): void {
  veteranHero(realm().regions.all.findIndex(isFinal))(game);
  challengeBoss(game);
  changeHero(game, ({ battle }) => battle && Object.assign(battle, { life: 1 }));
}

function fillHall(game: Game): void {
  for (let count = 1; count <= HALL_SIZE; count++) {
    oneBlowFromPeace(game);
    enterHall(game, requireHero(game), count === HALL_SIZE ? "won" : "fell");
  }
}

export default [
  {
    name: "a wounded hero with gear, and a boss open",
    showsNames: true,
    commands: ["aventura"],
    within: /^aventura/,
    prepare: after(veteranHero(1, { life: 1 })),
  },
  {
    name: "a hero one blow from peace",
    showsNames: true,
    commands: ["aventura"],
    within: /^aventura-(skill|drink|flee)/,
    prepare: after(oneBlowFromPeace),
  },
  {
    name: "a finished story and a full hall",
    showsNames: true,
    commands: ["aventura"],
    within: /^aventura$/,
    prepare: after(fillHall),
  },
] satisfies Situation[];
