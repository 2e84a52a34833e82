// Which screen follows what.
import { type Chapter, realm } from "../../content/adventure/realm.ts";
import { md, phrase } from "../../content/phrase.ts";
import type { RoundOutcome } from "../../services/adventure/battle.ts";
import { latestChampion, type PastHero, pastHeroes } from "../../services/adventure/hall.ts";
import { battleOf, type Hero, heroOf } from "../../services/adventure/state.ts";
import type { Game } from "../../services/kernel/game.ts";
import { PANEL } from "../common/buttons.ts";
import type { Screen } from "../screen.ts";
import { battleScreen } from "./battle.ts";
import { type AdventureView, BEGIN, HALL, RESUME_ADVENTURE } from "./buttons.ts";
import { campScreen, realmMapScreen } from "./camp.ts";
import {
  aboutScreen,
  adventureMenuScreen,
  classesScreen,
  hallScreen,
  helpScreen,
  pastHeroField,
  retireScreen,
} from "./opening.ts";
import { peacePicture } from "./pictures.ts";
import { sheetScreen, trainingScreen } from "./sheet.ts";
import { shopScreen } from "./shop.ts";
import { storyScreen } from "./story.ts";

/** Where the player stands: in a battle, at camp, or without a hero. */
export function currentScreen(game: Game, { opening } = { opening: false }): Screen {
  const hero = heroOf(game);
  if (!hero) return adventureMenuScreen(game);
  const battle = battleOf(hero);
  return battle ? battleScreen(game, hero, battle, { opening }) : campScreen(game, hero);
}

type ViewScreen = (game: Game, wanted?: { chapter?: Chapter | undefined; page?: number | undefined }) => Screen;

/** A view that needs a hero who is not in a battle. */
function campPage(screen: (game: Game, hero: Hero, chapter?: Chapter) => Screen): ViewScreen {
  return (game, wanted) => {
    const hero = heroOf(game);
    return hero && !battleOf(hero) ? screen(game, hero, wanted?.chapter) : currentScreen(game);
  };
}

/** A page that an old button asks for may no longer apply; the current screen then stands in. */
export const VIEWS: Readonly<Record<AdventureView, ViewScreen>> = {
  menu: adventureMenuScreen,
  help: (game, wanted) => helpScreen(game, wanted?.page),
  about: aboutScreen,
  hall: (game, wanted) => hallScreen(game, wanted?.page),
  ending(game) {
    const champion = latestChampion(game);
    return champion ? endScreen(game, champion) : currentScreen(game);
  },
  classes: (game) => (heroOf(game) ? currentScreen(game) : classesScreen(game)),
  retire: campPage(retireScreen),
  map: campPage(realmMapScreen),
  train: campPage(trainingScreen),
  shop: campPage(shopScreen),
  sheet: campPage(sheetScreen),
  story: campPage(storyScreen),
};

export function screenAfter(game: Game, ending: RoundOutcome): Screen {
  if (ending === "won") return { ...currentScreen(game), tone: "good" };
  if (ending !== "peace" && ending !== "died") return currentScreen(game);
  return endScreen(game, pastHeroes(game)[0] as PastHero);
}

function endScreen(game: Game, past: PastHero): Screen {
  const won = past.fate === "won";
  // The ending and its picture fill a phone, so the last blow and the portrait are left out of it.
  const prizes = game.events.filter(({ key }) => key !== "event.adventure.hit");
  const onward = heroOf(game) ? RESUME_ADVENTURE : { ...BEGIN, label: phrase("adventure.button.newHero") };
  return {
    title: won ? phrase("adventure.end.peace") : phrase("adventure.end.death", { hero: past.name }),
    tone: won ? "good" : "danger",
    lines: won
      ? [...prizes.map((event) => md`-# ${event}`), realm().ending]
      : [...game.events, "", phrase("adventure.end.mourning")],
    fields: [!won && pastHeroField(past)],
    picture: won && peacePicture(),
    rows: won ? [[PANEL, onward]] : [[onward, HALL], [PANEL]],
  };
}
