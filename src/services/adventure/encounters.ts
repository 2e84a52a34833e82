// How a battle begins.
import { type Enemy, realm } from "../../content/adventure/realm.ts";
import type { Game } from "../kernel/game.ts";
import { countIn } from "../kernel/parts.ts";
import { between, pick, pickWeighted } from "../kernel/random.ts";
import { refuse } from "../kernel/refusal.ts";
import { fullLifeOf } from "./fighters.ts";
import { heroRegion, isBossOpen, isFinal, regionBoss } from "./regions.ts";
import { atCamp, type BattleDraft, type Hero, type Rank } from "./state.ts";
import { isBossShaken, openChapter } from "./story.ts";

function newBattle(enemy: Enemy, rank: Rank): BattleDraft {
  return {
    enemy: enemy.id,
    rank,
    life: fullLifeOf(enemy, rank),
    beat: 0,
    cornered: false,
    round: 1,
    readyAt: {},
    might: 0,
    hero: { turns: {}, venom: 0 },
    foe: { turns: {}, venom: 0 },
  };
}

function rollRank({ save }: Game, { attributes }: Hero): Rank {
  const shift = Math.min(30, 2 * attributes.sorte);
  const odds: [Rank, number][] = [
    ["weak", 15 + shift],
    ["even", 50],
    ["strong", 35 - shift],
  ];
  return pickWeighted(save, odds) ?? "even";
}

/** The enemy is one of those beaten least, so the way to the boss meets all five. */
export function seekBattle(game: Game): void {
  atCamp(game, (hero) => {
    const region = heroRegion(hero);
    if (isFinal(region)) refuse("adventure.onlyTheBoss");
    const fewest = Math.min(...region.enemies.map((id) => countIn(hero.victories, id)));
    const due = region.enemies.filter((id) => countIn(hero.victories, id) === fewest);
    const enemy = realm().enemies.require(pick(game.save, due) as string);
    hero.battle = { ...newBattle(enemy, rollRank(game, hero)), beat: between(game.save, 0, enemy.skills.length - 1) };
  });
}

export function challengeBoss(game: Game): void {
  atCamp(game, (hero) => {
    const region = heroRegion(hero);
    if (!isBossOpen(hero, region)) refuse("adventure.noBoss");
    if (openChapter(hero)) refuse("adventure.storyFirst");
    hero.battle = newBattle(regionBoss(region), isBossShaken(hero, region) ? "shaken" : "even");
  });
}
