// The main menu, and the map.

import { type RealmRegion, realm } from "../../content/adventure/realm.ts";
import { md, type Param, phrase } from "../../content/phrase.ts";
import { sessionsLeft } from "../../services/adventure/hero.ts";
import {
  canEnter,
  heroRegion,
  isBossOpen,
  isFinal,
  isFreed,
  nextRegion,
  regionBoss,
  VICTORIES_FOR_BOSS,
  victoriesIn,
} from "../../services/adventure/regions.ts";
import { maxLifeOf } from "../../services/adventure/sheet.ts";
import type { Hero } from "../../services/adventure/state.ts";
import { openChapter } from "../../services/adventure/story.ts";
import { restPrice } from "../../services/adventure/supplies.ts";
import type { Game } from "../../services/kernel/game.ts";
import { button, PANEL } from "../common/buttons.ts";
import { dotted } from "../common/status.ts";
import type { Button, Optional, Screen } from "../screen.ts";
import { ADVENTURE_MENU, CAMP, MAP, move, SHEET, SHOP, STORY, TRAIN } from "./buttons.ts";
import { heroLines } from "./lines.ts";
import { realmMapPicture } from "./pictures.ts";
import { chapterTitle } from "./story.ts";

function standingIn(hero: Hero, region: RealmRegion): Param {
  const boss = regionBoss(region);
  if (!canEnter(hero, region)) {
    return isFinal(region) ? phrase("adventure.camp.gates") : phrase("adventure.camp.locked", { level: region.level });
  }
  if (isFreed(hero, region)) return phrase("adventure.camp.freed");
  if (isBossOpen(hero, region)) return phrase("adventure.camp.bossWaits", { boss });
  return phrase("adventure.camp.progress", { victories: victoriesIn(hero, region), needed: VICTORIES_FOR_BOSS, boss });
}

/** What moves the tale on, if that is not another ordinary battle. */
export function onwardButton(game: Game, hero: Hero): Optional<Button> {
  const chapter = openChapter(hero);
  const region = heroRegion(hero);
  const next = nextRegion(hero);
  if (chapter) return button("📖", chapterTitle(chapter), STORY.action, "primary");
  if (isBossOpen(hero, region)) {
    const boss = regionBoss(region);
    return button(boss.emoji, phrase("adventure.button.boss", { boss }), move(game, "boss"), "danger");
  }
  if (!next || !isFreed(hero, region)) return undefined;
  return button("🥾", phrase("adventure.button.travel", { region: next }), move(game, "travel", next), "primary");
}

function isBadlyHurt(hero: Hero): boolean {
  return hero.life < maxLifeOf(hero) * 0.6;
}

function restButton(game: Game, hero: Hero): Button {
  const label = phrase("adventure.button.rest", { coins: restPrice(hero) });
  return button("🛏️", label, move(game, "rest"), isBadlyHurt(hero) ? "success" : "secondary");
}

export function campScreen(game: Game, hero: Hero): Screen {
  const region = heroRegion(hero);
  const onward = onwardButton(game, hero);
  const style = onward || isBadlyHurt(hero) ? "secondary" : "primary";
  const seek = button("⚔️", phrase("adventure.button.seek"), move(game, "seek"), style);
  const fight = { ...seek, disabled: isFinal(region) };
  const rest = hero.life < maxLifeOf(hero) && restButton(game, hero);
  const barred = !nextRegion(hero) && realm().regions.all.find((each) => !isFreed(hero, each));
  const spend = phrase("adventure.button.spend", { points: hero.points });
  return {
    title: region,
    lines: [
      ...game.events,
      game.events.length > 0 && "",
      md`-# ${region.description}`,
      standingIn(hero, region),
      barred && phrase("adventure.camp.needLevel", { level: barred.level }),
      "",
      ...heroLines(hero),
      isBadlyHurt(hero) && phrase("adventure.camp.hurt"),
    ],
    rows: [
      // The first button is under the thumb that ended the battle, so it must not start another at low life.
      isBadlyHurt(hero) ? [rest, fight] : [fight, rest],
      [
        sessionsLeft(hero) > 0 ? { ...TRAIN, style: "success" } : TRAIN,
        SHOP,
        hero.points > 0 ? { ...SHEET, label: spend, style: "success" } : SHEET,
      ],
      { placeholder: phrase("adventure.camp.more"), choices: [MAP, !openChapter(hero) && STORY, ADVENTURE_MENU] },
      [PANEL, onward],
    ],
  };
}

export function realmMapScreen(game: Game, hero: Hero): Screen {
  const here = heroRegion(hero);
  const regions = realm().regions.all;
  return {
    title: phrase("adventure.map.title"),
    lines: regions.flatMap((region) => [
      region === here ? md`**${region}** 📍` : md`**${region}**`,
      md`-# ${standingIn(hero, region)}`,
    ]),
    picture: realmMapPicture(hero),
    rows: [
      {
        placeholder: phrase("adventure.map.prompt"),
        choices: regions
          .filter((region) => region !== here && canEnter(hero, region))
          .map((region) => ({
            label: region,
            emoji: region.emoji,
            note: dotted(phrase("adventure.level", { level: region.level }), region.description),
            action: move(game, "travel", region),
          })),
      },
      [CAMP],
    ],
  };
}
