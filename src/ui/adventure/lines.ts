// How heroes, skills and goods are put in a line.
import { type Gear, type HeroSkill, type Potion, realm } from "../../content/adventure/realm.ts";
import type { Attribute } from "../../content/adventure/schema.ts";
import { markup, md, type Param, phrase } from "../../content/phrase.ts";
import {
  classOf,
  heroLevel,
  MAX_STARS,
  maxLifeOf,
  PERCENT_PER_ATTACK,
  starsIn,
} from "../../services/adventure/sheet.ts";
import type { Hero } from "../../services/adventure/state.ts";
import { potionsCarried, potionsHeld } from "../../services/adventure/supplies.ts";
import { bar, dotted } from "../common/status.ts";

export const ATTRIBUTE_EMOJI: Record<Attribute, string> = { forca: "💪", vida: "❤️", carisma: "🗣️", sorte: "🍀" };

export function crowns(coins: number): Param {
  return phrase("adventure.crowns", { coins });
}

export function lifeBar(life: number, maxLife: number): Param {
  return md`${bar(life / maxLife)} **${life}**/${maxLife}`;
}

export function lockedLine({ name }: HeroSkill | Gear, level: number): Param {
  return md`🔒 ${name} · ${phrase("adventure.level", { level })}`;
}

/** The lines that end each screen of the camp. */
export function heroLines(hero: Hero): Param[] {
  const level = heroLevel(hero);
  const next = realm().levels[level - 1];
  const belt = potionsCarried(hero).map((potion) => md`${potion.emoji} ×${potionsHeld(hero, potion)}`);
  return [
    dotted(
      md`${classOf(hero).emoji} **${hero.name}**`,
      phrase("adventure.level", { level }),
      next === undefined ? phrase("adventure.camp.topLevel") : md`${hero.experience}/${next} XP`,
    ),
    md`❤️ ${lifeBar(hero.life, maxLifeOf(hero))}`,
    dotted(md`💰 ${crowns(hero.coins)}`, ...belt),
  ];
}

export function effectsOf(skill: HeroSkill): Param[] {
  return skill.effects.map((effect) => phrase(`adventure.effect.${effect}`));
}

/** A learned skill: its stars, its numbers and its description. */
export function skillLines(hero: Hero, skill: HeroSkill): Param[] {
  const stars = starsIn(hero, skill);
  const heading = dotted(
    md`**${skill}** ${markup("★".repeat(stars) + "☆".repeat(MAX_STARS - stars))}`,
    skill.damage > 0 && phrase("adventure.skill.base", { damage: Math.round(skill.damage * 10) / 10 }),
    skill.heal > 0 && phrase("adventure.skill.healShare", { percent: Math.round(skill.heal) }),
    ...effectsOf(skill),
    skill.cooldown > 0 && phrase("adventure.skill.cooldown", { turns: skill.cooldown }),
  );
  return [heading, md`-# ${skill.description}`];
}

export function gearEffect({ slot, bonus }: Gear): Param {
  return slot === "weapon"
    ? phrase("adventure.gear.weapon", { percent: bonus * PERCENT_PER_ATTACK })
    : phrase("adventure.gear.armour", { defence: bonus });
}

export function potionEffect({ heal, might }: Potion): Param {
  return heal > 0
    ? phrase("adventure.potion.heal", { life: heal })
    : phrase("adventure.potion.might", { percent: might });
}
