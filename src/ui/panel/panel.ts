import { firstOfEach } from "../../content/first-of-each.ts";
import { joined, md, phrase } from "../../content/phrase.ts";
import { FARM } from "../../content/vocabulary.ts";
import { isChallenge, isFinishedRun } from "../../services/kernel/challenge.ts";
import { fightOf } from "../../services/kernel/fight.ts";
import type { Game } from "../../services/kernel/game.ts";
import { isLastChance } from "../../services/kernel/turn.ts";
import { glance } from "../../services/kernel/unreadable.ts";
import { placeOf, regionOf } from "../../services/kernel/whereabouts.ts";
import { villagersHere } from "../../services/valley/routines.ts";
import { action } from "../action.ts";
import { CHALLENGE, twistReminder } from "../challenge/pieces.ts";
import { runResultScreen } from "../challenge/result.ts";
import {
  BUY,
  FIGHT,
  FISH,
  GATHER,
  INVENTORY,
  lastChanceButtons,
  MINE,
  PLANT,
  pauseButton,
  SELL_PRODUCE,
  sleepButton,
  TALK,
} from "../common/buttons.ts";
import { pageOf } from "../common/paging.ts";
import { sitePicture } from "../common/scenes.ts";
import { dotted, statusLines } from "../common/status.ts";
import { surpriseOffers } from "../common/surprises.ts";
import { untilHarvestButton } from "../farm/chores.ts";
import { levelsLine } from "../farm/skills.ts";
import {
  type Button,
  compact,
  MAX_BUTTONS,
  MAX_CHOICES,
  type Menu,
  type Optional,
  type Row,
  type Screen,
  type Shortcut,
} from "../screen.ts";
import { bedtimeGoalButton, guideLine } from "./guide.ts";
import { leads } from "./leads.ts";
import { travelMenu } from "./travel.ts";

interface PanelState {
  readonly askToSleep?: boolean;
  /** Of the menu of everything else. */
  readonly menuPage?: number | undefined;
}

/** A command's picker and a call that names what to do are different buttons. */
function purposeOf({ action: { command, args } }: Button): string {
  return [command, ...Object.keys(args)].join();
}

/** What is done where the player stands, then the nearest other work. */
function workHere(game: Game): Button[] {
  const blue = (each: Button): Button => ({ ...each, style: "primary" });
  const talk = villagersHere(game).length > 0 && TALK;
  const outdoors = [GATHER, game.save.region === FARM && PLANT];
  const byPlace = { cabin: outdoors, shop: [BUY, SELL_PRODUCE], beach: [FISH], cave: [MINE, FIGHT], house: [] };
  const place = placeOf(game);
  return [...compact([...(place ? byPlace[place.kind] : outdoors), talk]).map(blue), FISH, MINE, BUY, GATHER];
}

/** Every shortcut that is not a button already. Past Discord's limit, the last choice turns the page. */
function moreMenu(game: Game, shortcuts: readonly Shortcut[], buttons: readonly Button[], wantedPage?: number): Menu {
  const isButton = (shortcut: Shortcut): boolean =>
    buttons.some((each) => each.action.command === shortcut.action.command && purposeOf(each) === purposeOf(shortcut));
  const others = shortcuts.filter((shortcut) => !isButton(shortcut) && (shortcut.shown?.(game) ?? true));
  const all = compact([untilHarvestButton(game), ...others]);
  const page = pageOf(all, all.length > MAX_CHOICES ? MAX_CHOICES - 1 : MAX_CHOICES, wantedPage, action("status"));
  const next = page.buttons.at(-1);
  const beyond = all.filter((each) => !page.shown.includes(each)).map(({ label }) => label);
  return {
    placeholder: phrase(page.number === 0 ? "panel.more" : "panel.otherChoices"),
    choices: [...page.shown, next && { ...next, label: phrase("panel.otherChoices"), note: joined(", ", beyond) }],
  };
}

function rowsOf(game: Game, shortcuts: readonly Shortcut[], { askToSleep, menuPage }: PanelState): Optional<Row>[] {
  const sleep = bedtimeGoalButton(game) || sleepButton(game, askToSleep ? "success" : undefined);
  const lastRow = compact([INVENTORY, isChallenge(game.save) ? CHALLENGE : pauseButton(game), sleep]);
  const promoted = shortcuts.filter((shortcut) => shortcut.promoted?.(game));
  const candidates = isLastChance(game)
    ? [...surpriseOffers(game).map((offer) => offer.button), ...lastChanceButtons(game)]
    : [...leads(game), ...promoted, ...workHere(game)];
  const firstRow = firstOfEach(candidates, purposeOf).slice(0, MAX_BUTTONS);
  return [firstRow, travelMenu(game), moreMenu(game, shortcuts, firstRow, menuPage), lastRow];
}

function drawPanel(game: Game, state: PanelState): Screen {
  const region = regionOf(game);
  const place = placeOf(game);
  const fight = fightOf(game);
  const people = villagersHere(game);
  const surprises = surpriseOffers(game);
  const guide = guideLine(game) || twistReminder(game);
  return {
    title: place ? dotted(place, region) : region,
    lines: [
      ...game.events,
      !guide && game.events.length === 0 && md`-# ${(place ?? region).description}`,
      people.length > 0 && phrase("panel.people", { people: joined(", ", people) }),
      guide,
      ...surprises.map((offer) => offer.line),
      state.askToSleep && md`**${phrase("panel.sleepNow")}**`,
      fight && md`**${phrase("panel.fighting", { monster: fight.monster })}**`,
      levelsLine(game),
      ...statusLines(game),
    ],
    // A phone has no height to spare for a surprise's line, so the picture steps aside while one waits.
    picture: { ...sitePicture(game), small: surprises.length > 0 },
    rows: (shortcuts) => glance(game, (seen) => rowsOf(seen, shortcuts, state)),
  };
}

/** Where the player is, how they are, and what is most worth doing. Everything else is in its two menus. */
export function panelScreen(game: Game, state: PanelState = {}): Screen {
  return isFinishedRun(game.save) ? runResultScreen(game) : glance(game, (seen) => drawPanel(seen, state));
}
