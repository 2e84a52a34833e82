import { joined, md, phrase } from "../../content/phrase.ts";
import { animalsForSale, animalsKept, feedRunningLow, roomIn } from "../../services/farm/animals.ts";
import { hasCompany } from "../../services/home/company.ts";
import type { Game } from "../../services/kernel/game.ts";
import { wareOf } from "../../services/shop/shop.ts";
import { action, walking } from "../action.ts";
import { button, UPGRADES } from "../common/buttons.ts";
import { pickerScreen } from "../common/picker.ts";
import type { Suggestion } from "../options.ts";
import type { Button, Optional, Screen } from "../screen.ts";

export function animalSuggestions(game: Game): Suggestion[] {
  const { items } = game.world;
  return animalsForSale(game).map((entry) => ({
    entry,
    note: phrase("animals.note", {
      gold: entry.gold,
      produce: items.require(entry.produce).name,
      feed: items.require(entry.eats).name,
    }),
  }));
}

/** To the shop's shelf, or to the almanac for a feed that no shop has. */
export function feedButton(game: Game): Optional<Button> {
  const feed = feedRunningLow(game);
  if (!feed) return undefined;
  const way = wareOf(game, feed.id) ? walking("comprar", { ver: feed }) : action("almanaque", { item: feed });
  return button("🛒", phrase("animals.getFeed", { feed: feed.name }), way, "success");
}

export function animalsScreen(game: Game, wantedPage?: number): Screen {
  const kept = animalsKept(game).map(({ animal: item, count }) => phrase("stack", { count, item }));
  const room = { coop: roomIn(game, "coop"), barn: roomIn(game, "barn") };
  return pickerScreen(game, {
    title: md`🐔 ${phrase("animals.title")}`,
    prompt: phrase("animals.prompt"),
    empty: phrase("animals.empty"),
    intro: [
      kept.length > 0 && phrase("animals.kept", { animals: joined(", ", kept) }),
      phrase("animals.room", room),
      "",
    ],
    suggestions: animalSuggestions(game),
    reopen: walking("animais"),
    option: "animal",
    page: wantedPage,
    parent: hasCompany(game) ? action("animais") : undefined,
    buttons: [feedButton(game), room.coop + room.barn === 0 && UPGRADES],
  });
}
