import type { Mood } from "../../content/looks.ts";
import { joined, markup, md, type Param, type Phrase, phrase } from "../../content/phrase.ts";
import type { Villager } from "../../content/world.ts";
import {
  favoursAhead,
  heartsWith,
  MAX_HEARTS,
  POINTS_PER_HEART,
  pointsWith,
} from "../../services/kernel/friendship.ts";
import type { Game } from "../../services/kernel/game.ts";
import { hadGiftToday, isBirthdayOf, isGiftSuggested, knownTaste } from "../../services/valley/gifts.ts";
import { waitingScene } from "../../services/valley/heart-scenes.ts";
import { canHandIn, openQuests } from "../../services/valley/quests.ts";
import { villagersHere, whereIs } from "../../services/valley/routines.ts";
import { hasChattedToday } from "../../services/valley/talk.ts";
import { action } from "../action.ts";
import { button } from "../common/buttons.ts";
import { resultScreen } from "../common/result.ts";
import { dotted } from "../common/status.ts";
import type { Suggestion } from "../options.ts";
import { type Button, compact, type Optional, type Screen } from "../screen.ts";
import { sceneButton } from "./heart-scenes.ts";
import { portraitOf } from "./pictures.ts";
import { handInButton, questButton } from "./quests.ts";

export const TASTE_EMOJI = { loved: "😍", liked: "🙂", neutral: "😐", disliked: "😖" };

const HEARTS_TO_SMILE = 2;

/** A villager warms to the player as they become friends. */
export function usualMood(game: Game, villager: Villager): Mood {
  if (isBirthdayOf(game, villager)) return "delighted";
  return heartsWith(game, villager.id) >= HEARTS_TO_SMILE ? "happy" : "calm";
}

/** Everybody, those at hand first. */
export function villagerSuggestions(game: Game): Suggestion[] {
  const here = villagersHere(game);
  return [...new Set([...here, ...game.world.villagers.all])].map((entry) => {
    const hearts = heartsWith(game, entry.id);
    const note = dotted(
      here.includes(entry) ? phrase("talk.here") : whereIs(game, entry).name,
      hearts > 0 && md`❤️ ${hearts}`,
      waitingScene(game, entry) && phrase("heartScene.waiting"),
      isBirthdayOf(game, entry) && phrase("friends.birthdayToday"),
      hasChattedToday(game, entry) && phrase("friends.chatted"),
      hadGiftToday(game, entry) && phrase("friends.hadGift"),
    );
    return { entry, note };
  });
}

function heartsLine(game: Game, villager: Villager): Phrase {
  const hearts = heartsWith(game, villager.id);
  const [favour] = favoursAhead(game, villager);
  const notes = [
    markup("❤️".repeat(hearts) + "🤍".repeat(MAX_HEARTS - hearts)),
    hearts < MAX_HEARTS &&
      phrase("friends.nextHeart", { share: (pointsWith(game, villager.id) / POINTS_PER_HEART) % 1 }),
    favour && phrase("friends.favourAt", { hearts: favour.hearts }),
  ];
  return phrase("friends.hearts", { hearts: dotted(...notes) });
}

/** What the player knows of somebody: their birthday, and the tastes found out so far. */
export function profileLines(game: Game, villager: Villager): Optional<Param>[] {
  const { birthday, loves, likes, dislikes } = villager;
  const tastes = (taste: "loved" | "liked" | "disliked", ids: readonly string[]): Optional<Param> => {
    const known = ids.filter((id) => knownTaste(game, villager, id)).map((id) => game.world.items.require(id));
    const unknown = ids.length - known.length;
    const items = joined(", ", compact<Param>([...known, unknown > 0 && phrase("friends.unknown", { unknown })]));
    return ids.length > 0 && md`${TASTE_EMOJI[taste]} **${phrase(`friends.${taste}`)}:** ${items}`;
  };
  return [
    md`*${villager.description}*`,
    heartsLine(game, villager),
    birthday && phrase("friends.birthday", { season: phrase(`season.${birthday.season}`), day: birthday.day }),
    tastes("loved", loves),
    tastes("liked", likes),
    tastes("disliked", dislikes),
  ];
}

/** After a chat or a gift: what was said, the friendship, and whatever this villager is waiting for. */
export function meetingScreen(game: Game, villager: Villager, mood: Mood, nextSteps: readonly Button[]): Screen {
  const quest = openQuests(game).find(({ giver }) => giver === villager.id);
  const scene = sceneButton(game, villager);
  const remarks = [heartsLine(game, villager), scene && phrase("heartScene.invitation", { villager })];
  const [again, ...others] = nextSteps;
  const buttons = [
    again,
    scene,
    isGiftSuggested(game, villager) && button("🎁", phrase("friends.give"), action("presentear", { npc: villager })),
    quest && (canHandIn(game, quest) ? handInButton(quest) : questButton(quest)),
    ...others,
  ];
  return { ...resultScreen(game, buttons, { remarks }), picture: portraitOf(villager, mood) };
}
