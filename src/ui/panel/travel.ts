import { phrase } from "../../content/phrase.ts";
import { isPlace, type Site } from "../../content/world.ts";
import type { Game } from "../../services/kernel/game.ts";
import { siteOf } from "../../services/kernel/whereabouts.ts";
import { villagersBySite } from "../../services/valley/routines.ts";
import { action } from "../action.ts";
import { choiceOf, pickerScreen } from "../common/picker.ts";
import { mapPicture } from "../common/scenes.ts";
import { dotted } from "../common/status.ts";
import type { Suggestion } from "../options.ts";
import { MAX_CHOICES, type Menu, type Screen } from "../screen.ts";

/** Everywhere but here: this region first, then the other regions, then their places. */
export function destinations(game: Game): Suggestion[] {
  const { save, world } = game;
  const here = siteOf(game);
  const regionIdOf = (site: Site): string => (isPlace(site) ? site.region : site.id);
  const distance = (site: Site): number => (regionIdOf(site) === save.region ? 0 : isPlace(site) ? 2 : 1);
  const villagers = villagersBySite(game);
  return world.sites.all
    .filter((site) => site.id !== here.id)
    .sort((a, b) => distance(a) - distance(b))
    .map((site) => ({
      entry: site,
      note: dotted(
        isPlace(site) ? world.regions.require(site.region).name : phrase("panel.outdoors"),
        ...(villagers.get(site.id) ?? []).map(({ name }) => name),
      ),
    }));
}

export function travelMenu(game: Game): Menu {
  const map = { emoji: "🗺️", label: phrase("map.shortcut"), action: action("ir") };
  // The map lists any that do not fit here.
  const nearest = destinations(game).slice(0, MAX_CHOICES - 1);
  return {
    placeholder: phrase("panel.goTo"),
    choices: [...nearest.map((site) => choiceOf(site, action("ir", { destino: site.entry }))), map],
  };
}

export function mapScreen(game: Game, wantedPage?: number): Screen {
  return pickerScreen(game, {
    title: phrase("map.title", { world: game.world }),
    prompt: phrase("panel.goTo"),
    empty: phrase("map.nowhere"),
    suggestions: destinations(game),
    reopen: action("ir"),
    option: "destino",
    page: wantedPage,
    picture: mapPicture(game),
  });
}
