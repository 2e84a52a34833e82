import type { HeroSkill } from "../../content/adventure/realm.ts";
import { STATUSES } from "../../content/adventure/schema.ts";
import { md, type Param, phrase } from "../../content/phrase.ts";
import { fleeOdds } from "../../services/adventure/battle.ts";
import { beforeTheBlow, recoilOf, sparedBy, worstOf } from "../../services/adventure/blows.ts";
import {
  enemyOf,
  type Fighter,
  fightersOf,
  healingOf,
  intentOf,
  skillDamage,
  waitFor,
} from "../../services/adventure/fighters.ts";
import { skillsOf } from "../../services/adventure/sheet.ts";
import type { Battle, Hero } from "../../services/adventure/state.ts";
import { potionsCarried, potionsHeld } from "../../services/adventure/supplies.ts";
import type { Game } from "../../services/kernel/game.ts";
import { button, PANEL } from "../common/buttons.ts";
import { dotted } from "../common/status.ts";
import { compact, eventsOr, type Menu, type Optional, type Screen } from "../screen.ts";
import { HELP, move } from "./buttons.ts";
import { effectsOf, lifeBar, potionEffect } from "./lines.ts";
import { battlePicture } from "./pictures.ts";

function fighterLines({ name, body, maxLife, condition }: Fighter, might = 0): Optional<Param>[] {
  const statuses = STATUSES.flatMap((status) => {
    const turns = condition.turns[status];
    if (!turns) return [];
    return turns > 1 ? md`${phrase(`adventure.status.${status}`)} (${turns})` : phrase(`adventure.status.${status}`);
  });
  const effects = compact([...statuses, might > 0 && md`💪 +${might}%`]);
  return [md`${lifeBar(body.life, maxLife)} ${name}`, effects.length > 0 && md`╰ ${dotted(...effects)}`];
}

/** What a skill would do if it were used now. */
function forecast(skill: HeroSkill, user: Fighter, target: Fighter): Param {
  return dotted(
    md`**${skill}**`,
    skill.damage > 0 && phrase("adventure.skill.damage", { damage: skillDamage(skill, user, target) }),
    skill.heal > 0 && phrase("adventure.skill.heal", { life: healingOf(skill, user) }),
    ...effectsOf(skill),
  );
}

/** One of the hero's skills, and under it what it would save or cost them this round. */
function optionLines(skill: HeroSkill, intent: HeroSkill, mine: Fighter, foe: Fighter): Param[] {
  const spared = sparedBy(skill, intent, mine, foe);
  const recoil = recoilOf(skill, mine, foe);
  const recoilEmoji = recoil > 0 && worstOf(intent, foe, mine, recoil) >= mine.body.life ? "💀" : "🌵";
  return compact([
    forecast(skill, mine, foe),
    spared > 0 && md`╰ ${phrase("adventure.skill.spares", { damage: spared })}`,
    recoil > 0 && md`╰ ${recoilEmoji} ${phrase("adventure.skill.recoil", { damage: recoil })}`,
  ]);
}

/** Each skill's damage on one line, under the emoji of its button. */
function damageLine(skills: readonly HeroSkill[], mine: Fighter, foe: Fighter): Param {
  const blows = skills.filter(({ damage }) => damage > 0);
  const damages = dotted(...blows.map((skill) => md`${skill.emoji}\u00a0~${skillDamage(skill, mine, foe)}`));
  return md`-# ${phrase("adventure.battle.damages", { damages })}`;
}

/** It lists every potion held, even one that would not help now, so that the buttons above it do not move. */
function potionMenu(game: Game, hero: Hero): Menu {
  return {
    placeholder: phrase("adventure.battle.drink"),
    choices: potionsCarried(hero).map((potion) => ({
      emoji: potion.emoji,
      label: md`${potion.name} ×${potionsHeld(hero, potion)}`,
      note: dotted(potionEffect(potion), potion.description),
      action: move(game, "drink", potion),
    })),
  };
}

function introduction(battle: Battle, isBrief: boolean): Param[] {
  const { description, strength, defence } = enemyOf(battle);
  if (isBrief) return [md`-# ${description}`];
  return [description, md`-# ${phrase("adventure.battle.stats", { strength, defence })}`];
}

/** Turns are repeated actions, so only the screen that opens or resumes a battle has its picture. */
export function battleScreen(game: Game, hero: Hero, battle: Battle, { opening }: { opening: boolean }): Screen {
  const enemy = enemyOf(battle);
  const intent = intentOf(battle);
  const { mine, foe } = fightersOf(hero, battle);
  const isDeadly = worstOf(intent, foe, mine) >= hero.life;
  const skills = skillsOf(hero).map((skill) => ({ skill, wait: waitFor(hero, battle, skill) }));
  const flee = button("🏃", phrase("adventure.button.flee", { odds: fleeOdds(hero, battle) }), move(game, "flee"));
  const ready = skills.filter(({ wait }) => wait === 0).map(({ skill }) => skill);
  const fighters = compact([...fighterLines(foe), ...fighterLines(mine, battle.might)]);
  // A phone has no room for the picture and many whole forecasts. In danger or under an effect, the forecasts win.
  const isCrowded = skills.length > 2;
  const hasPicture = opening && !(isCrowded && (isDeadly || fighters.length > 2));
  const isBrief = isCrowded && hasPicture;
  const options = ready.flatMap((skill) => optionLines(skill, intent, mine, foe));
  return {
    title: battle.rank === "even" ? enemy : md`${enemy}, ${phrase(`adventure.rank.${battle.rank}`)}`,
    tone: isDeadly ? "danger" : undefined,
    lines: [
      ...eventsOr(game, introduction(battle, isBrief)),
      ...fighters,
      md`${phrase("adventure.battle.next")} ${forecast(intent, foe, beforeTheBlow(mine))}`,
      !isCrowded && md`-# ${intent.description}`,
      isDeadly && phrase("adventure.battle.deadly"),
      ...(isBrief ? [damageLine(ready, mine, foe)] : options.map((line) => (isCrowded ? md`-# ${line}` : line))),
    ],
    picture: hasPicture && battlePicture(hero, battle),
    rows: [
      skills.map(({ skill, wait }) => ({
        emoji: skill.emoji,
        label: wait > 0 ? md`${skill} ⏳${wait}` : skill,
        action: move(game, "skill", skill),
        style: "primary",
        disabled: wait > 0,
      })),
      potionMenu(game, hero),
      [PANEL, { ...HELP, label: phrase("adventure.battle.help") }, flee],
    ],
  };
}
