// The end of a chapter of the story.
import { md, phrase } from "../../content/phrase.ts";
import type { Quest } from "../../content/world.ts";
import { makesFeats } from "../../services/feats/feats.ts";
import type { Game } from "../../services/kernel/game.ts";
import { isLastChance } from "../../services/kernel/turn.ts";
import { openBundles } from "../../services/valley/bundles.ts";
import { isStoryOver } from "../../services/valley/quests.ts";
import { action } from "../action.ts";
import { button, homeRow, PANEL } from "../common/buttons.ts";
import { resultScreen } from "../common/result.ts";
import { type Button, compact, type Optional, type Screen } from "../screen.ts";
import { endingPicture, isFinale } from "./pictures.ts";
import { BUNDLES, nextChapterLine, QUESTS } from "./quests.ts";

/** Only the finale is offered to the channel, as the card of a feat. */
function shareButton(game: Game, quest: Quest): Optional<Button> {
  const mayShare = isFinale(quest) && isStoryOver(game) && makesFeats(game);
  return mayShare && button("📣", phrase("farm.show"), action("missao-mostrar", { missao: quest }), "primary");
}

/** The picture of a chapter that the player has finished. */
export function endingScreen(game: Game, quest: Quest): Screen {
  const rows = [[shareButton(game, quest), QUESTS], homeRow(game)];
  return { title: quest, tone: "good", lines: [], picture: endingPicture(game, quest), rows };
}

/** The ending and its picture fill a phone, so the status is left out and the rewards are in small print. */
export function handedInScreen(game: Game, quest: Quest): Screen {
  const afterword = !isStoryOver(game) && nextChapterLine(game);
  const ending = game.events.findIndex(({ key }) => key === "event.questFinished");
  const lines = compact([...game.events, afterword]).map((event, index) => (index > ending ? md`-# ${event}` : event));
  const rows = isFinale(quest)
    ? [[PANEL, shareButton(game, quest)]]
    : [[QUESTS, openBundles(game).length > 0 && BUNDLES], homeRow(game)];
  const screen = isLastChance(game) ? resultScreen(game, []) : { lines, rows };
  return { ...screen, tone: "good", picture: endingPicture(game, quest) };
}
