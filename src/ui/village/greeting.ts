import { phrase } from "../../content/phrase.ts";
import type { Game } from "../../services/kernel/game.ts";
import { waitingScene } from "../../services/valley/heart-scenes.ts";
import { type Greeting, villagersToGreet } from "../../services/valley/talk.ts";
import { action } from "../action.ts";
import { button, TALK } from "../common/buttons.ts";
import { resultScreen } from "../common/result.ts";
import { usualWork } from "../farm/chores.ts";
import { type Button, compact, type Optional, type Screen } from "../screen.ts";
import { sceneButton } from "./heart-scenes.ts";
import { portraitOf } from "./pictures.ts";
import { usualMood } from "./villagers.ts";

/** A portrait narrows the text, and a day of new hearts and favours needs the width. */
const MAX_LINES_BESIDE_PORTRAIT = 4;

export function greetButton(game: Game): Optional<Button> {
  return villagersToGreet(game).length > 1 && button("👋", phrase("greeting.button"), action("cumprimentar"));
}

/** Somebody who only ever greets the village would never see a scene, so one that waits is offered here. */
export function greetedScreen(game: Game, { speaker, line }: Greeting): Screen {
  const villager = game.world.villagers.all.find((each) => waitingScene(game, each));
  const remarks = compact([villager && phrase("heartScene.invitation", { villager })]);
  const screen = resultScreen(game, [TALK, villager && sceneButton(game, villager), ...usualWork(game)], { remarks });
  if (game.events.length + remarks.length > MAX_LINES_BESIDE_PORTRAIT) return screen;
  return { ...screen, picture: portraitOf(speaker, line?.mood ?? usualMood(game, speaker)) };
}
