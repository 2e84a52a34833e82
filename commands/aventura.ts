import { realm } from "../src/content/adventure/realm.ts";
import { ATTRIBUTES, type Realm } from "../src/content/adventure/schema.ts";
import type { Entry, Lookup } from "../src/content/lookup.ts";
import { phrase } from "../src/content/phrase.ts";
import { drink, fleeBattle, useSkill } from "../src/services/adventure/battle.ts";
import { challengeBoss, seekBattle } from "../src/services/adventure/encounters.ts";
import { retireHero } from "../src/services/adventure/hall.ts";
import { createHero, spendPoint, train } from "../src/services/adventure/hero.ts";
import { moveCamp } from "../src/services/adventure/regions.ts";
import { stepOf } from "../src/services/adventure/state.ts";
import { choose } from "../src/services/adventure/story.ts";
import { buyGear, buyPotion, rest, toggleGear } from "../src/services/adventure/supplies.ts";
import type { Game } from "../src/services/kernel/game.ts";
import { requireCurrent } from "../src/services/kernel/refusal.ts";
import { playSideGame } from "../src/services/side-games.ts";
import { type AdventureMove, type AdventureView, RESUME_ADVENTURE } from "../src/ui/adventure/buttons.ts";
import { currentScreen, screenAfter, VIEWS } from "../src/ui/adventure/flow.ts";
import { heroForm } from "../src/ui/adventure/opening.ts";
import { type Command, defineAction, defineCommand } from "../src/ui/command.ts";
import { sideGameShortcut } from "../src/ui/common/side-game-shortcut.ts";
import {
  type Args,
  hidden,
  hiddenNumber,
  keyword,
  named,
  type Option,
  type Options,
  required,
  text,
} from "../src/ui/options.ts";
import type { Answer, Screen } from "../src/ui/screen.ts";

export default defineCommand({
  name: "aventura",
  options: { tela: hidden(text), capitulo: hidden(named(() => realm().chapters)), pagina: hiddenNumber },
  shortcut: sideGameShortcut("aventura", {
    emoji: "🏰",
    label: phrase("adventure.shortcut"),
    order: 80,
    hasPlayed: (game) => stepOf(game) > 0,
  }),
  play(game, { tela = "", capitulo, pagina }) {
    playSideGame(game, "aventura");
    if (!Object.hasOwn(VIEWS, tela)) return currentScreen(game, { opening: true });
    return VIEWS[tela as AdventureView](game, { chapter: capitulo, page: pagina });
  },
});

function among<T extends Entry>(section: (realm: Realm) => Lookup<T>): { id: Option<T> & { required: true } } {
  return { id: required(named(() => section(realm()))) };
}

type AdventureRule<Given extends Options, Result> = (game: Game, args: Args<Given>) => Result;

/** The moves that give something up or cannot be taken back. */
const GUARDED: readonly AdventureMove[] = ["retire", "flee", "boss"];

/** A button that works once. `screen` is shown when `play` returns nothing, and when the button is stale. */
function defineMove<Given extends Options>(
  name: AdventureMove,
  options: Given,
  play: AdventureRule<Given, Answer> | AdventureRule<Given, void>,
  screen: (game: Game) => Screen = currentScreen,
): Command {
  return defineAction<Options>({
    name: `aventura-${name}`,
    options: { ...options, passo: required(hiddenNumber) },
    whenStale: screen,
    back: RESUME_ADVENTURE,
    guarded: GUARDED.includes(name),
    play(game, args) {
      playSideGame(game, "aventura");
      requireCurrent(args.passo as number, stepOf(game));
      return play(game, args as Args<Given>) ?? screen(game);
    },
  });
}

const skill = among(({ skills }) => skills);
const potion = among(({ potions }) => potions);
const gear = among(({ gear }) => gear);
const attribute = { id: required(keyword(ATTRIBUTES, (id) => `adventure.attribute.${id}`)) };

export const creating = defineMove(
  "create",
  { ...among(({ classes }) => classes), nome: text, descricao: text },
  (game, { id, nome, descricao }) => (nome === undefined ? heroForm(game, id) : createHero(game, id, nome, descricao)),
  VIEWS.sheet,
);
export const retiring = defineMove("retire", {}, retireHero);
export const raising = defineMove("point", attribute, (game, { id }) => spendPoint(game, id.id), VIEWS.sheet);
export const equipping = defineMove("equip", gear, (game, { id }) => toggleGear(game, id), VIEWS.sheet);
export const training = defineMove("train", skill, (game, { id }) => train(game, id), VIEWS.train);
export const buyingPotion = defineMove("potion", potion, (game, { id }) => buyPotion(game, id), VIEWS.shop);
export const buyingGear = defineMove("gear", gear, (game, { id }) => buyGear(game, id), VIEWS.shop);
export const resting = defineMove("rest", {}, rest);
export const travelling = defineMove(
  "travel",
  among(({ regions }) => regions),
  (game, { id }) => moveCamp(game, id),
);
export const choosing = defineMove(
  "choose",
  { id: required(text) },
  (game, { id }) => VIEWS.story(game, { chapter: choose(game, id) }),
  VIEWS.story,
);

export const seeking = defineMove("seek", {}, (game) => {
  seekBattle(game);
  return currentScreen(game, { opening: true });
});
export const challenging = defineMove("boss", {}, (game) => {
  challengeBoss(game);
  return currentScreen(game, { opening: true });
});
export const striking = defineMove("skill", skill, (game, { id }) => screenAfter(game, useSkill(game, id)));
export const drinking = defineMove("drink", potion, (game, { id }) => screenAfter(game, drink(game, id)));
export const fleeing = defineMove("flee", {}, (game) => screenAfter(game, fleeBattle(game)));
