import { joined, md, type Param, phrase } from "../../content/phrase.ts";
import { FARM, type PlaceKind, SKILLS, type Skill } from "../../content/vocabulary.ts";
import { isPlace, type Site } from "../../content/world.ts";
import { fightOf } from "../../services/kernel/fight.ts";
import type { Game } from "../../services/kernel/game.ts";
import { levelIn, progressIn } from "../../services/kernel/skills.ts";
import { glance } from "../../services/kernel/unreadable.ts";
import { placeOf, regionOf, siteOf } from "../../services/kernel/whereabouts.ts";
import { villagersAt, villagersHere } from "../../services/valley/talk.ts";
import type { CommandWith } from "../action.ts";
import { action, unfinished } from "../action.ts";
import { button, EAT, lastChanceButtons, pauseButton, sleepButton } from "../common/buttons.ts";
import { choiceOf } from "../common/picker.ts";
import { sitePicture } from "../common/scenes.ts";
import { bar, dotted, statusLines } from "../common/status.ts";
import { replantButton, waterButton } from "../farm/chores.ts";
import type { Suggestion } from "../options.ts";
import {
  type Button,
  type Field,
  type Menu,
  type Optional,
  present,
  type Row,
  type Screen,
  type Shortcut,
} from "../screen.ts";
import { guideLine, nextGoalButton } from "./guide.ts";

export const SKILL_EMOJI: Record<Skill, string> = {
  coleta: "🧺",
  cultivo: "🌱",
  pesca: "🎣",
  mineracao: "⛏️",
  combate: "⚔️",
};

export function skillLine(game: Game, skill: Skill): Param {
  return md`${SKILL_EMOJI[skill]} ${bar(progressIn(game, skill), 5)} ${phrase(`skill.${skill}`)} **${levelIn(game, skill)}**`;
}

/** Everywhere but here: this region first, then the other regions, then their places. */
export function destinations(game: Game): Suggestion[] {
  const { save, world } = game;
  const regionIdOf = (site: Site): string => (isPlace(site) ? site.region : site.id);
  const distance = (site: Site): number => (regionIdOf(site) === save.region ? 0 : isPlace(site) ? 2 : 1);
  return world.sites.all
    .filter((site) => site.id !== siteOf(game).id)
    .sort((a, b) => distance(a) - distance(b))
    .map((site) => ({
      entry: site,
      note: dotted(
        isPlace(site) ? world.regions.require(site.region).name : phrase("panel.outdoors"),
        ...villagersAt(game, site).map(({ name }) => name),
      ),
    }));
}

export function travelMenu(game: Game): Menu {
  return {
    placeholder: phrase("panel.goTo"),
    choices: destinations(game).map((site) => choiceOf(site, action("ir", { destino: site.entry }))),
  };
}

function surroundings(game: Game): Field {
  const { save, world } = game;
  const places = world.places.all.filter((place) => place.region === save.region && place.id !== save.place);
  const people = villagersHere(game);
  const regions = world.regions.all.filter((region) => region.id !== save.region);
  return {
    name: phrase("panel.around"),
    inline: true,
    lines: [
      people.length > 0 && phrase("panel.people", { people: joined(", ", people) }),
      places.length > 0 && phrase("panel.places", { places: joined(", ", places) }),
      regions.length > 0 && phrase("panel.roads", { regions: joined(", ", regions) }),
    ],
  };
}

/** The day's work. What can be done right here is blue; the rest walks there first. */
function workRows(game: Game): Optional<Button>[][] {
  const place = placeOf(game);
  const work = (emoji: string, label: Param, command: CommandWith<"pagina">, isHere: boolean): Button =>
    button(emoji, label, { ...unfinished(command, {}), walk: true }, isHere ? "primary" : "secondary");
  const isAt = (kind: PlaceKind): boolean => place?.kind === kind;
  return [
    [
      work("🧺", phrase("button.gather"), "coletar", !place),
      work("🌱", phrase("button.plant"), "plantar", game.save.region === FARM),
      work("🎣", phrase("button.fish"), "pescar", isAt("beach")),
      work("⛏️", phrase("button.mine"), "minerar", isAt("cave")),
      work("⚔️", phrase(fightOf(game) ? "button.resumeFight" : "button.fight"), "combater", isAt("cave")),
    ],
    [
      work("🛒", phrase("button.shop"), "comprar", isAt("shop")),
      work("💬", phrase("button.talk"), "conversar", villagersHere(game).length > 0),
      button("🎒", phrase("button.inventory"), action("inventario")),
      EAT,
      sleepButton(game, isAt("cabin") ? "primary" : "secondary"),
    ],
  ];
}

function rowsOf(game: Game, shortcuts: readonly Shortcut[], askToSleep: boolean): Optional<Row>[] {
  const lastChance = lastChanceButtons(game);
  const promoted = shortcuts.filter((shortcut) => shortcut.promoted?.(game));
  const timely = present([
    askToSleep && sleepButton(game, "success"),
    nextGoalButton(game),
    replantButton(game),
    waterButton(game),
    ...promoted,
  ]);
  const more = shortcuts.filter((shortcut) => shortcut.shown?.(game) ?? true);
  return [
    [...(lastChance.length > 0 ? lastChance : timely.slice(0, 4)), pauseButton(game)],
    ...workRows(game),
    travelMenu(game),
    { placeholder: phrase("panel.more"), choices: more },
  ];
}

function drawPanel(game: Game, askToSleep: boolean): Screen {
  const [region, place] = [regionOf(game), placeOf(game)];
  const fight = fightOf(game);
  return {
    title: place ? dotted(place, region) : region,
    lines: [
      ...game.events,
      game.events.length > 0 && "",
      place?.description,
      place ? md`-# ${region.description}` : region.description,
      guideLine(game),
      askToSleep && md`**${phrase("panel.sleepNow")}**`,
      fight && md`**${phrase("panel.fighting", { monster: fight.monster })}**`,
      "",
      ...statusLines(game),
    ],
    fields: [
      { name: game.save.name, inline: true, lines: SKILLS.map((skill) => skillLine(game, skill)) },
      surroundings(game),
    ],
    picture: sitePicture(game),
    rows: (shortcuts) => glance(game, (seen) => rowsOf(seen, shortcuts, askToSleep)),
  };
}

/** Where the player is, how they are, and all that they can do. */
export function panelScreen(game: Game, { askToSleep } = { askToSleep: false }): Screen {
  return glance(game, (seen) => drawPanel(seen, askToSleep));
}
