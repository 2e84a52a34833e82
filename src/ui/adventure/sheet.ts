// The hero sheet, and training.
import { realm } from "../../content/adventure/realm.ts";
import { ATTRIBUTES, type Attribute, SLOTS } from "../../content/adventure/schema.ts";
import { md, type Param, phrase } from "../../content/phrase.ts";
import { sessionsLeft } from "../../services/adventure/hero.ts";
import {
  classOf,
  discountOf,
  equippedIn,
  escapeOf,
  evasionOf,
  heroAttack,
  heroDefence,
  heroLevel,
  lootBonusOf,
  MAX_STARS,
  maxLifeOf,
  PERCENT_PER_ATTACK,
  PERCENT_PER_STAR,
  skillsOf,
  starsIn,
} from "../../services/adventure/sheet.ts";
import type { Hero } from "../../services/adventure/state.ts";
import { openChapter } from "../../services/adventure/story.ts";
import type { Game } from "../../services/kernel/game.ts";
import { button } from "../common/buttons.ts";
import { dotted } from "../common/status.ts";
import { eventsOr, type Menu, type Screen } from "../screen.ts";
import { CAMP, move } from "./buttons.ts";
import { onwardButton } from "./camp.ts";
import { ATTRIBUTE_EMOJI, gearEffect, heroLines, lockedLine, skillLines } from "./lines.ts";

function attributeLines(hero: Hero): Param[] {
  const gives: Record<Attribute, Param> = {
    forca: phrase("adventure.gives.forca", { percent: heroAttack(hero) * PERCENT_PER_ATTACK }),
    vida: phrase("adventure.gives.vida", { life: maxLifeOf(hero), defence: heroDefence(hero) }),
    carisma: phrase("adventure.gives.carisma", { escape: escapeOf(hero), discount: discountOf(hero) }),
    sorte: phrase("adventure.gives.sorte", { evasion: evasionOf(hero), loot: lootBonusOf(hero) }),
  };
  return ATTRIBUTES.map(
    (id) => md`${ATTRIBUTE_EMOJI[id]} **${phrase(`adventure.attribute.${id}`)} ${hero.attributes[id]}** · ${gives[id]}`,
  );
}

function skillsToCome(hero: Hero): Param[] {
  return Object.entries(classOf(hero).skills)
    .filter(([, level]) => level > heroLevel(hero))
    .map(([id, level]) => lockedLine(realm().skills.require(id), level));
}

function equipmentLines(hero: Hero): Param[] {
  return SLOTS.map((slot) => {
    const gear = equippedIn(hero, slot);
    return gear ? dotted(gear, gearEffect(gear)) : phrase(`adventure.sheet.bare.${slot}`);
  });
}

function equipMenu(game: Game, hero: Hero): Menu {
  const owned = realm().gear.all.filter(({ id }) => hero.owned.includes(id));
  return {
    placeholder: phrase("adventure.sheet.equip"),
    choices: owned.map((gear) => ({
      label: equippedIn(hero, gear.slot) === gear ? dotted(gear, phrase("adventure.sheet.equipped")) : gear,
      emoji: gear.emoji,
      note: gearEffect(gear),
      action: move(game, "equip", gear),
    })),
  };
}

export function sheetScreen(game: Game, hero: Hero): Screen {
  const raise = ATTRIBUTES.map((id) => ({
    ...button(ATTRIBUTE_EMOJI[id], md`+1 ${phrase(`adventure.attribute.${id}`)}`, move(game, "point", id), "success"),
    disabled: hero.points === 0,
  }));
  return {
    title: dotted(hero.name, classOf(hero)),
    lines: [
      ...game.events,
      game.events.length === 0 && md`-# ${hero.description ?? classOf(hero).description}`,
      ...heroLines(hero),
      game.events.length === 0 && md`-# ${phrase("adventure.sheet.skills")}: ${dotted(...skillsOf(hero))}`,
    ],
    fields: [
      { name: phrase("adventure.sheet.carried"), lines: equipmentLines(hero) },
      // Last, so that on a phone they are in view with the buttons that raise them.
      {
        name: phrase("adventure.sheet.attributes"),
        lines: [...attributeLines(hero), hero.points > 0 && phrase("adventure.sheet.points", { points: hero.points })],
      },
    ],
    rows: [raise, equipMenu(game, hero), [CAMP, hero.points === 0 && openChapter(hero) && onwardButton(game, hero)]],
  };
}

export function trainingScreen(game: Game, hero: Hero): Screen {
  const skills = skillsOf(hero);
  const sessions = sessionsLeft(hero);
  return {
    title: phrase("adventure.train.title"),
    lines: [
      ...eventsOr(game, [phrase("adventure.train.intro", { percent: PERCENT_PER_STAR })]),
      "",
      ...skills.flatMap((skill) => skillLines(hero, skill)),
      ...skillsToCome(hero),
      "",
      phrase("adventure.train.left", { sessions }),
    ],
    rows: [
      skills.map((skill) => ({
        ...button(skill.emoji, skill, move(game, "train", skill), "success"),
        disabled: sessions === 0 || starsIn(hero, skill) >= MAX_STARS,
      })),
      [CAMP],
    ],
  };
}
