import type { Named } from "../../content/language.ts";
import type { Mood, Somebody } from "../../content/looks.ts";
import { phrase } from "../../content/phrase.ts";
import type { Quest } from "../../content/world.ts";
import type { FinaleScene } from "../../pictures/scene.ts";
import { seasonOf } from "../../services/kernel/calendar.ts";
import type { Game } from "../../services/kernel/game.ts";
import type { Epilogue } from "../../services/valley/epilogue.ts";
import { treeStageAt } from "../../services/valley/old-ipe.ts";
import { giverOf } from "../../services/valley/quests.ts";
import { buildingsAround, farmerOf, isSquare, landmarksOf, personOf, settingOf } from "../common/scenes.ts";
import type { Picture } from "../screen.ts";

const USUAL_HOUR = 16;

export function portraitOf(somebody: Somebody & Named, mood: Mood): Picture {
  return {
    small: true,
    alt: phrase("story.portrait", { name: somebody.name, mood }),
    scene: () => ({ kind: "portrait", person: personOf(somebody), mood }),
  };
}

export function isFinale({ tree }: Quest): boolean {
  return tree === "blooming";
}

/** The whole village in its square, as both endings show it. */
function gatheringOf(game: Game): Omit<FinaleScene, "kind" | "caption"> {
  const { regions, villagers } = game.world;
  const square = regions.all.find(isSquare);
  return {
    farmer: farmerOf(game),
    people: villagers.all.map(personOf),
    buildings: square ? buildingsAround(game, square) : [],
    landmarks: landmarksOf(game),
  };
}

export function epiloguePicture(game: Game, epilogue: Epilogue, progress: number): Picture {
  const { name } = game.save;
  const caption = progress < 1 ? epilogue.name : phrase("completion.caption", { name });
  return {
    alt: phrase("completion.picture", { name }),
    scene: (t) => ({ kind: "epilogue", caption: t.show(caption), progress, ...gatheringOf(game) }),
  };
}

function finalePicture(game: Game, { reward }: Quest): Picture {
  const { world, save } = game;
  // The farmer poses in the hat that the ending gives them.
  const hat = Object.keys(reward.items)
    .map((id) => world.items.require(id))
    .find(({ slot }) => slot === "hat");
  return {
    alt: phrase("story.finale", { name: save.name }),
    scene: (t) => ({
      kind: "finale",
      caption: t("story.bloomed", { name: save.name }),
      ...gatheringOf(game),
      ...(hat && { farmer: { ...farmerOf(game), hat: { emoji: hat.emoji, colour: hat.colour } } }),
    }),
  };
}

export function endingPicture(game: Game, quest: Quest): Picture {
  if (isFinale(quest)) return finalePicture(game, quest);
  const { world, save } = game;
  const { inSquare, floor, hour = USUAL_HOUR, mood = "happy", closeUp = quest.emoji } = quest.picture;
  const giver = giverOf(game, quest);
  const site = (inSquare && world.regions.all.find(isSquare)) || world.sites.require(giver.at);
  return {
    alt: phrase("story.ending", { quest: quest.name, name: giver.name, site: site.name }),
    scene: (t) => ({
      kind: "chapter",
      ...settingOf(game, site, treeStageAt(game, quest)),
      floor,
      sky: { season: seasonOf(save.day), weather: "sol", hour },
      caption: t.show(quest.name),
      farmer: farmerOf(game),
      teller: personOf(giver),
      mood,
      people: quest.picture.with.flatMap((id) => world.villagers.get(id) ?? []).map(personOf),
      closeUp,
    }),
  };
}
