import { md, type Param, phrase } from "../../content/phrase.ts";
import type { Tree } from "../../content/world.ts";
import { hasPlanted, nightsToFruit, type PlantedTree, plantedTrees, saplingOf } from "../../services/farm/orchard.ts";
import { seasonNames } from "../../services/kernel/calendar.ts";
import { describeUnmet, meets } from "../../services/kernel/conditions.ts";
import type { Game } from "../../services/kernel/game.ts";
import { stack } from "../../services/kernel/inventory.ts";
import { action, walking } from "../action.ts";
import { button, FARM_VIEW, homeRow } from "../common/buttons.ts";
import { firstLines, putFirst } from "../common/lists.ts";
import { pageOf } from "../common/paging.ts";
import { choiceOf } from "../common/picker.ts";
import { orchardPicture } from "../common/scenes.ts";
import { dotted, statusFooter } from "../common/status.ts";
import { eventsOr, MAX_CHOICES, type Screen } from "../screen.ts";

const MAX_TREE_LINES = 4;

export const ORCHARD = button("🌳", phrase("orchard.title"), action("pomar"));

function fruitLine(game: Game, planted: PlantedTree): Param {
  const { fruit, yield: count } = planted.tree;
  return phrase("farm.ready", { what: stack(game, fruit, count), days: nightsToFruit(game, planted) });
}

function noteOn(game: Game, tree: Tree): Param {
  if (hasPlanted(game, tree)) return dotted(phrase("orchard.planted"), ...seasonNames(tree.seasons));
  if (!meets(game, tree.when)) return md`🔒 ${describeUnmet(game, tree.when)}`;
  return dotted(phrase("gold", { gold: tree.gold }), ...seasonNames(tree.seasons));
}

export function orchardScreen(game: Game, wantedPage?: number): Screen {
  const planted = plantedTrees(game).sort((a, b) => nightsToFruit(game, a) - nightsToFruit(game, b));
  const kinds = putFirst(game.world.trees.all, (tree) => !hasPlanted(game, tree));
  const page = pageOf(kinds, MAX_CHOICES, wantedPage, ORCHARD.action);
  const lines = planted.map((each) => fruitLine(game, each));
  const choices = page.shown.map((entry) =>
    choiceOf({ entry, note: noteOn(game, entry) }, action("pomar", { arvore: entry })),
  );
  return {
    title: md`🌳 ${phrase("orchard.title")}`,
    lines: [
      ...eventsOr(game, firstLines(lines, MAX_TREE_LINES)),
      planted.length === 0 && phrase("orchard.intro"),
      ...statusFooter(game),
    ],
    picture: orchardPicture(game, "orchard.title"),
    rows: [{ placeholder: phrase("orchard.prompt"), choices }, page.buttons, homeRow(game, FARM_VIEW.action)],
  };
}

export function treeScreen(game: Game, tree: Tree): Screen {
  const planted = plantedTrees(game).find((each) => each.tree.id === tree.id);
  const fruit = game.world.items.require(tree.fruit);
  const isOpen = meets(game, tree.when);
  const days = nightsToFruit(game, planted ?? saplingOf(game, tree));
  const plant = walking("pomar-plantar", { arvore: tree });
  return {
    title: tree,
    lines: [
      fruit.description && md`*${fruit.description}*`,
      phrase("orchard.bears", { fruit: stack(game, fruit.id, tree.yield), seasons: seasonNames(tree.seasons) }),
      fruit.price !== undefined && phrase("orchard.worth", { gold: fruit.price * tree.yield }),
      phrase(planted ? "orchard.next" : "orchard.first", { days }),
      !planted && !isOpen && noteOn(game, tree),
      ...statusFooter(game),
    ],
    rows: [
      [!planted && isOpen && button("🌱", phrase("orchard.plant", { gold: tree.gold }), plant, "success")],
      homeRow(game, ORCHARD.action),
    ],
  };
}
