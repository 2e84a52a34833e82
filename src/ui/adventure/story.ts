import { type Chapter, realm, type StoryChoice } from "../../content/adventure/realm.ts";
import { md, type Param, phrase } from "../../content/phrase.ts";
import { SHAKEN_PERCENT } from "../../services/adventure/fighters.ts";
import type { Hero } from "../../services/adventure/state.ts";
import { decisionIn, oddsOf, openChapter } from "../../services/adventure/story.ts";
import type { Game } from "../../services/kernel/game.ts";
import { action } from "../action.ts";
import { button } from "../common/buttons.ts";
import { dotted } from "../common/status.ts";
import { compact, type Menu, type Screen } from "../screen.ts";
import { CAMP, move } from "./buttons.ts";
import { crowns } from "./lines.ts";

export function chapterTitle(chapter: Chapter): Param {
  return phrase("adventure.story.chapter", {
    number: realm().chapters.all.indexOf(chapter) + 1,
    chapter: chapter.name,
  });
}

function toldChapters(hero: Hero): Chapter[] {
  return realm().chapters.all.filter((chapter) => decisionIn(hero, chapter));
}

function rereadMenu(hero: Hero, shown?: Chapter): Menu {
  return {
    placeholder: phrase("adventure.story.prompt"),
    choices: toldChapters(hero)
      .filter((chapter) => chapter !== shown)
      .map((chapter) => ({
        label: chapterTitle(chapter),
        emoji: chapter.emoji,
        action: action("aventura", { tela: "story", capitulo: chapter }),
      })),
  };
}

function stakesOf(hero: Hero, choice: StoryChoice): Param {
  const { persuasion, shakesBoss, coins, points, potion } = choice;
  const gifts = compact([
    shakesBoss && phrase("adventure.story.shakes", { percent: SHAKEN_PERCENT }),
    coins > 0 && crowns(coins),
    points > 0 && phrase("adventure.story.points", { points }),
    potion !== undefined && realm().potions.require(potion).name,
  ]);
  const reward = phrase("adventure.story.gift", { gifts });
  return persuasion ? dotted(phrase("adventure.story.odds", { odds: oddsOf(hero, choice) }), reward) : reward;
}

function choosingScreen(game: Game, hero: Hero, chapter: Chapter): Screen {
  const choices = chapter.choices.all;
  return {
    title: chapterTitle(chapter),
    lines: [chapter.text, "", ...choices.flatMap((choice) => [md`**${choice}**`, md`-# ${stakesOf(hero, choice)}`])],
    rows: [...choices.map((choice) => [button(choice.emoji, choice, move(game, "choose", choice), "primary")]), [CAMP]],
  };
}

/** The chapter asked for, if it has been told; else the one that waits for a choice; else the list of those told. */
export function storyScreen(game: Game, hero: Hero, wanted?: Chapter): Screen {
  const decision = wanted && decisionIn(hero, wanted);
  if (decision) {
    return {
      title: chapterTitle(wanted),
      lines: [md`-# ${wanted.text}`, "", md`**${decision.choice}**`, decision.outcome, "", ...game.events],
      rows: [game.events.length === 0 && rereadMenu(hero, wanted), [{ ...CAMP, style: "primary" }]],
    };
  }
  const open = openChapter(hero);
  if (open) return choosingScreen(game, hero, open);
  const told = toldChapters(hero);
  return {
    title: phrase("adventure.story.title"),
    lines: [...told.map(chapterTitle), told.length < realm().chapters.all.length && phrase("adventure.story.more")],
    rows: [rereadMenu(hero), [CAMP]],
  };
}
