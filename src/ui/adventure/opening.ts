// The opening menu, and the pages that need no hero.

import { type HeroClass, realm } from "../../content/adventure/realm.ts";
import { ATTRIBUTES, EFFECTS } from "../../content/adventure/schema.ts";
import { joined, md, type Param, phrase } from "../../content/phrase.ts";
import { latestChampion, type PastHero, pastHeroes } from "../../services/adventure/hall.ts";
import { MAX_HERO_DESCRIPTION, MAX_HERO_NAME, STARTING_POINTS } from "../../services/adventure/hero.ts";
import { VICTORIES_FOR_BOSS } from "../../services/adventure/regions.ts";
import { classOf } from "../../services/adventure/sheet.ts";
import { battleOf, type Hero, heroOf } from "../../services/adventure/state.ts";
import type { Game } from "../../services/kernel/game.ts";
import { DAILY_PRIZE_GOLD } from "../../services/side-games.ts";
import { button, PANEL } from "../common/buttons.ts";
import { pageOf } from "../common/paging.ts";
import { dotted } from "../common/status.ts";
import type { Field, Form, Screen } from "../screen.ts";
import { ABOUT, ADVENTURE_MENU, BEGIN, ENDING, HALL, HELP, move, RESUME_ADVENTURE, RETIRE } from "./buttons.ts";
import { ATTRIBUTE_EMOJI, heroLines } from "./lines.ts";

function fateOf({ fate, enemy }: PastHero): Param {
  if (fate !== "fell") return phrase(`adventure.hall.${fate}`);
  const victor = realm().enemies.get(enemy ?? "");
  return victor ? phrase("adventure.hall.fell", { enemy: victor }) : phrase("adventure.hall.lost");
}

export function pastHeroField(past: PastHero): Field {
  return {
    name: dotted(past.name, classOf(past), phrase("adventure.level", { level: past.level })),
    lines: [dotted(fateOf(past), phrase("adventure.hall.turns", { turns: past.turns })), past.description],
  };
}

export function adventureMenuScreen(game: Game): Screen {
  const hero = heroOf(game);
  const [latest] = hero ? [] : pastHeroes(game);
  return {
    title: phrase("adventure.title"),
    lines: [
      ...game.events,
      latest?.fate === "won" ? phrase("adventure.atPeace", { hero: latest.name }) : phrase("adventure.intro"),
      ...(hero ? ["", ...heroLines(hero)] : []),
    ],
    fields: [latest && pastHeroField(latest)],
    rows: [
      [hero ? RESUME_ADVENTURE : BEGIN, HELP, ABOUT],
      [PANEL, HALL, latestChampion(game) && ENDING, hero && !battleOf(hero) && RETIRE],
    ],
  };
}

const TOPICS_A_PAGE = 2;
const HEROES_A_PAGE = 4;

export function helpScreen(game: Game, wantedPage: number | undefined): Screen {
  const answers = {
    goal: [phrase("adventure.help.goal.answer", { victories: VICTORIES_FOR_BOSS })],
    battle: [phrase("adventure.help.battle.answer")],
    effects: EFFECTS.map((id) => md`**${phrase(`adventure.effect.${id}`)}**: ${phrase(`adventure.explained.${id}`)}`),
    stronger: [phrase("adventure.help.stronger.answer")],
    death: [phrase("adventure.help.death.answer")],
    farm: [phrase("adventure.help.farm.answer", { gold: DAILY_PRIZE_GOLD })],
  };
  const page = pageOf(Object.keys(answers) as (keyof typeof answers)[], TOPICS_A_PAGE, wantedPage, HELP.action);
  return {
    title: phrase("adventure.button.help"),
    lines: [],
    fields: page.shown.map((topic) => ({
      name: phrase(`adventure.help.${topic}.question`),
      lines: answers[topic],
    })),
    rows: [page.buttons, [ADVENTURE_MENU, heroOf(game) ? RESUME_ADVENTURE : BEGIN]],
  };
}

export function aboutScreen(): Screen {
  return {
    title: phrase("adventure.title"),
    lines: [phrase("adventure.about.why"), "", phrase("adventure.about.credits")],
    rows: [[ADVENTURE_MENU]],
  };
}

export function hallScreen(game: Game, wantedPage: number | undefined): Screen {
  const { shown: heroes, buttons } = pageOf(pastHeroes(game), HEROES_A_PAGE, wantedPage, HALL.action);
  return {
    title: phrase("adventure.button.hall"),
    lines: [heroes.length === 0 && phrase("adventure.hall.empty")],
    fields: heroes.map(pastHeroField),
    rows: [buttons, [ADVENTURE_MENU]],
  };
}

export function retireScreen(game: Game, hero: Hero): Screen {
  return {
    tone: "danger",
    lines: [phrase("adventure.retire", { hero: hero.name }), "", ...heroLines(hero)],
    rows: [
      [
        { ...RESUME_ADVENTURE, label: phrase("adventure.button.keepHero") },
        button("🪑", phrase("adventure.button.retireForGood"), move(game, "retire"), "danger"),
      ],
    ],
  };
}

function classField(heroClass: HeroClass): Field {
  const attributes = ATTRIBUTES.map(
    (id) => md`${ATTRIBUTE_EMOJI[id]} ${phrase(`adventure.attribute.${id}`)} **${heroClass.attributes[id]}**`,
  );
  const skills = Object.keys(heroClass.skills).map((id) => realm().skills.require(id).name);
  return {
    name: heroClass,
    lines: [heroClass.description, md`-# ${dotted(...attributes)}`, md`-# ${joined(", ", skills)}`],
  };
}

export function classesScreen(game: Game): Screen {
  const classes = realm().classes.all;
  return {
    title: phrase("adventure.create.title"),
    lines: [phrase("adventure.create.intro", { points: STARTING_POINTS })],
    fields: classes.map(classField),
    rows: [classes.map((each) => button(each.emoji, each, move(game, "create", each), "primary")), [ADVENTURE_MENU]],
  };
}

export function heroForm(game: Game, heroClass: HeroClass): Form {
  return {
    title: heroClass,
    submit: move(game, "create", heroClass),
    inputs: [
      { name: "nome", label: phrase("adventure.create.name"), maxLength: MAX_HERO_NAME },
      {
        name: "descricao",
        label: phrase("adventure.create.description"),
        maxLength: MAX_HERO_DESCRIPTION,
        optional: true,
      },
    ],
  };
}
