// Players of the week's challenge, for the tests of rules: one who only starts, and one who follows a greedy plan.
import { twists } from "../../src/content/challenge/twists.ts";
import { seedIdOf } from "../../src/content/world.ts";
import { craft, knownRecipes } from "../../src/services/bag/crafting.ts";
import { eat } from "../../src/services/bag/eating.ts";
import { descend, engage, monstersIn } from "../../src/services/cave/combat.ts";
import { bestMove } from "../../src/services/cave/fight-out.ts";
import { startRun } from "../../src/services/challenge/runs.ts";
import { animalsKept, buyAnimal } from "../../src/services/farm/animals.ts";
import { water } from "../../src/services/farm/care.ts";
import { freePlots } from "../../src/services/farm/field.ts";
import { cropsInHand, isInSeason, plant } from "../../src/services/farm/planting.ts";
import { collect, FIND_SKILLS, isOnOffer, sitesFor, spotsAt, wayToFind } from "../../src/services/finds/finds.ts";
import { isFinishedRun, RUN_DAYS } from "../../src/services/kernel/challenge.ts";
import { TIRED } from "../../src/services/kernel/energy.ts";
import { fightOf } from "../../src/services/kernel/fight.ts";
import { countOf } from "../../src/services/kernel/inventory.ts";
import { thisWeek } from "../../src/services/kernel/real-dates.ts";
import { placesOfKind } from "../../src/services/kernel/whereabouts.ts";
import { sleep } from "../../src/services/night/sleep.ts";
import { worthOfMore } from "../../src/services/shop/prices.ts";
import { planProduceSale, sellProduce } from "../../src/services/shop/produce.ts";
import { buy } from "../../src/services/shop/shop.ts";
import { player, START_OF_TIME } from "./player.ts";

export const WEEK_MS = 7 * 86_400_000;

/** An instant in the first week that has this twist, or in a later turn of it. */
export function weekOfTwist(id, turn = 0) {
  const { length } = twists().all;
  const index = twists().all.findIndex((twist) => twist.id === id);
  const weeksAway = (index - (thisWeek({ now: START_OF_TIME }).index % length) + length) % length;
  return START_OF_TIME + (weeksAway + turn * length) * WEEK_MS;
}

/** A `player` who has left their farm for a run. */
export function challenger(twist, { turn = 0, ...options } = {}) {
  const ana = player(options);
  ana.session = { ...ana.session, now: weekOfTwist(twist, turn) };
  ana.do(startRun, "Guest");
  return ana;
}

export function sleepToTheEnd(ana) {
  while (!isFinishedRun(ana.save)) ana.do(sleep);
  return ana.save.gold;
}

const LOAVES_A_DAY = 7;

const worth = (game, item, more = 1) => worthOfMore(game, item, countOf(game, item.id), more);
const best = (options, value) => options.reduce((a, b) => (value(b) > value(a) ? b : a), options[0]);

function fightOn(game) {
  const fight = fightOf(game);
  if (fight) bestMove(game, fight)(game);
  return fight !== undefined;
}

function find(skills) {
  return (game) => {
    const spots = skills.flatMap((skill) =>
      sitesFor(game, skill).flatMap((site) => spotsAt(game, skill, site).map((spot) => ({ ...spot, skill }))),
    );
    const usable = spots.filter((spot) => isOnOffer(game, spot) && (!spot.tool || countOf(game, spot.tool) > 0));
    const spot = best(usable, ({ item }) => worth(game, item));
    if (spot) collect(game, spot.skill, spot.item, 1);
  };
}

function hunt(game) {
  const loot = ({ drops }) =>
    Object.entries(drops).reduce((gold, [id, count]) => gold + worth(game, game.world.items.require(id), count), 0);
  const prey = placesOfKind(game, "cave").flatMap((cave) => monstersIn(game, cave));
  if (prey.length === 0) return find(FIND_SKILLS)(game);
  engage(game, best(prey, loot));
}

function make(game) {
  const item = (id) => game.world.items.require(id);
  const strokes = ({ ingredients }) => Object.values(ingredients).reduce((a, b) => a + b);
  const isHandy = ({ machine, ingredients }) =>
    !machine && Object.keys(ingredients).every((id) => wayToFind(game, item(id)));
  const recipe = best(knownRecipes(game).filter(isHandy), (each) => worth(game, item(each.id)) / strokes(each));
  const [lacking] = Object.entries(recipe.ingredients).find(([id, count]) => countOf(game, id) < count) ?? [];
  if (lacking) collect(game, wayToFind(game, item(lacking)), item(lacking), 1);
  else craft(game, recipe, 1);
}

/** What the day's energy goes into. */
export const TRADES = {
  gather: find(["coleta"]),
  fish: find(["pesca"]),
  mine: find(["mineracao"]),
  anything: find(FIND_SKILLS),
  hunt,
  make,
};

function sow(ana, tries) {
  const { game } = ana;
  const free = freePlots(game).length;
  const affordable = ({ seedPrice }) => Math.min(free, 16, Math.floor(game.save.gold / seedPrice));
  const crops = game.world.crops.all.filter(
    (crop) => isInSeason(game, crop) && game.save.day + crop.days <= RUN_DAYS + 1,
  );
  const gain = (crop) =>
    (worth(game, game.world.items.require(crop.id), affordable(crop) * crop.yield) -
      affordable(crop) * crop.seedPrice) /
    Math.sqrt(crop.days);
  const crop = best(crops, gain);
  if (crop && gain(crop) > 0) tries(buy, game.world.items.require(seedIdOf(crop.id)), affordable(crop));
  for (const held of cropsInHand(ana.game)) if (crops.includes(held)) tries(plant, held, free);
  tries(water);
}

function keepAnimals(ana, tries) {
  const nights = RUN_DAYS + 1 - ana.save.day;
  const gain = ({ produce, gold }) => ana.world.items.require(produce).price * nights - gold;
  for (const animal of ana.world.animals.all
    .filter((each) => gain(each) > 0)
    .sort((a, b) => gain(b) / b.gold - gain(a) / a.gold)) {
    while (tries(buyAnimal, animal));
  }
  const mouths = animalsKept(ana.game).reduce((total, { count }) => total + count, 0);
  if (mouths > ana.count("feno")) tries(collect, "coleta", ana.world.items.require("feno"), mouths - ana.count("feno"));
}

/** What the gold goes into, each morning. */
export const OUTLAYS = {
  seeds: sow,
  animals: keepAnimals,
  bread: (ana, tries) =>
    tries(
      buy,
      ana.world.items.require("pao"),
      Math.max(1, Math.min(LOAVES_A_DAY, ana.world.appetite / 20, Math.floor(ana.save.gold / 40)) - ana.count("pao")),
    ),
};

/** Plays a run to its end by one trade and some outlays, and returns its score. It buys no upgrade and never waits. */
export function playPlan(ana, trade, ...outlays) {
  function tries(rule, ...args) {
    try {
      ana.tap(rule, ...args);
      return true;
    } catch (error) {
      if (!error.message.startsWith("Refused")) throw error;
      return false;
    }
  }
  const canWork = () =>
    ana.save.minute < 25 * 60 &&
    (ana.save.energy > TIRED || (ana.count("pao") > 0 && tries(eat, ana.world.items.require("pao"), 5)));
  while (!isFinishedRun(ana.save)) {
    tries((game) => sellProduce(game, planProduceSale(game).gold));
    for (const outlay of outlays) OUTLAYS[outlay](ana, tries);
    for (let moves = 0; moves < 200 && canWork(); moves++) {
      const goesDown =
        (trade === "mine" || trade === "hunt") && !fightOf(ana.game) && ana.save.energy > 50 && tries(descend);
      if (!goesDown && !tries((game) => fightOn(game) || TRADES[trade](game))) break;
    }
    ana.do(sleep);
  }
  return ana.save.gold;
}
