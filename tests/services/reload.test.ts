// A part that its own schema refuses locks the player out, and only after a restart.
import fc from "fast-check";
import { expect, test } from "vitest";
import { SPOTS } from "../../src/content/spots.ts";
import { TRAIT_CHOICES, TRAITS } from "../../src/content/traits.ts";
import { setBarred } from "../../src/services/account/admission.ts";
import { openOffer } from "../../src/services/account/offers.ts";
import { changePreferences, LANGUAGE_CHOICES } from "../../src/services/account/preferences.ts";
import { takeGoods } from "../../src/services/admin/goods.ts";
import { tellOfReset } from "../../src/services/admin/reset-news.ts";
import { craft } from "../../src/services/bag/crafting.ts";
import { eat } from "../../src/services/bag/eating.ts";
import { setLock } from "../../src/services/bag/locks.ts";
import { eatMeal, planMeal } from "../../src/services/bag/meals.ts";
import { takeOff, wear } from "../../src/services/bag/wardrobe.ts";
import { defend, descend, engage, flee, strike } from "../../src/services/cave/combat.ts";
import { openGeodes } from "../../src/services/cave/geodes.ts";
import { finishRun } from "../../src/services/challenge/results.ts";
import { leaveRun, startRun } from "../../src/services/challenge/runs.ts";
import { buyAnimal } from "../../src/services/farm/animals.ts";
import { water } from "../../src/services/farm/care.ts";
import { sowBench } from "../../src/services/farm/greenhouse.ts";
import { plantTree } from "../../src/services/farm/orchard.ts";
import { plant } from "../../src/services/farm/planting.ts";
import { chooseProfession } from "../../src/services/farm/professions.ts";
import { setPostsFeats } from "../../src/services/feats/feats.ts";
import { collect } from "../../src/services/finds/finds.ts";
import { hook, playFish } from "../../src/services/fishing/duel.ts";
import { careForAll, companions, renameCompanion } from "../../src/services/home/company.ts";
import { clearSpot, placePiece } from "../../src/services/home/decoration.ts";
import { chooseLook, nameFarm } from "../../src/services/home/identity.ts";
import { befriend } from "../../src/services/kernel/friendship.ts";
import { countOf, MAX_GOLD, MAX_STACK } from "../../src/services/kernel/inventory.ts";
import { PART_SCHEMAS, StoredPart } from "../../src/services/kernel/parts.ts";
import { travel } from "../../src/services/kernel/travel.ts";
import { waitUntil } from "../../src/services/kernel/waiting.ts";
import { openLetter } from "../../src/services/mail/mail.ts";
import { askForReminder } from "../../src/services/mail/reminder.ts";
import { dig, mound } from "../../src/services/museum/digging.ts";
import { donate } from "../../src/services/museum/donations.ts";
import { keepNote, search } from "../../src/services/museum/notes.ts";
import { doFavour, FAVOURS, leaveNote } from "../../src/services/neighbours/favours.ts";
import { NOTES } from "../../src/services/neighbours/guestbook.ts";
import { chooseTitle, titlesEarned } from "../../src/services/neighbours/profile.ts";
import { sleep } from "../../src/services/night/sleep.ts";
import { buy, sell } from "../../src/services/shop/shop.ts";
import { buyUpgrade } from "../../src/services/shop/upgrades.ts";
import { payGold, payRareSeed } from "../../src/services/side-games.ts";
import { offerSquare } from "../../src/services/square/offer.ts";
import { deal } from "../../src/services/together/help.ts";
import { buyListed, listGoods, withdrawListing } from "../../src/services/together/market.ts";
import { countSharing } from "../../src/services/together/sharing.ts";
import { setTerm } from "../../src/services/together/trade.ts";
import { openNewBaskets } from "../../src/services/valley/basket-years.ts";
import { boardRequests, deliver } from "../../src/services/valley/board.ts";
import { fillBundle } from "../../src/services/valley/bundles.ts";
import { readEpilogue } from "../../src/services/valley/epilogue.ts";
import { contestOf, festivalOn, makeMove, nextFestival } from "../../src/services/valley/festivals.ts";
import { giveGift } from "../../src/services/valley/gifts.ts";
import { answerScene } from "../../src/services/valley/heart-scenes.ts";
import { handIn, openQuests } from "../../src/services/valley/quests.ts";
import { talk } from "../../src/services/valley/talk.ts";
import { give as giveToWorkParty } from "../../src/services/work-party/giving.ts";
import { makeLateGame } from "../support/late-game.ts";
import { player } from "../support/player.ts";
import { completeValley, finishStory } from "../support/years.ts";
import { between, keyOfListing, trade } from "./together/neighbours.ts";

// Every feature declares its parts, whichever tests ran before this one.
import.meta.glob("../../src/services/**/*.ts", { eager: true });

const SIDE_GAMES = /^(adventure|arcade|arena)/;

const nth = (list, n) => list[n % list.length];
const some = (game, section, n) => nth(game.world[section].all, n);
const someItem = (game, field, n) =>
  nth(
    game.world.items.all.filter((item) => item[field]),
    n,
  );
const anItem = (game, id) => game.world.items.require(id);

const ALONE = [
  (game, n) => collect(game, "coleta", anItem(game, "madeira"), 1 + (n % 20)),
  (game, n) => collect(game, "mineracao", anItem(game, "pedra"), 1 + (n % 20)),
  (game, n) => collect(game, "pesca", anItem(game, "sardinha"), 1 + (n % 20)),
  (game) => hook(game, anItem(game, "rei-das-tainhas"), game.world.places.require("praia"), true),
  (game, n) => playFish(game, nth(["puxar", "segurar", "soltar"], n)),
  (game, n) => waitUntil(game, 7 + (n % 18)),
  (game, n) => plant(game, some(game, "crops", n), 5),
  (game, n) => craft(game, some(game, "recipes", n), 3),
  (game) => craft(game, game.world.recipes.require("barra-cobre"), 2),
  (game, n) => buy(game, anItem(game, "pao"), 1 + (n % 3)),
  (game, n) => sell(game, some(game, "items", n), 2),
  (game, n) => travel(game, some(game, "sites", n)),
  (game, n) => talk(game, some(game, "villagers", n)),
  (game, n) => giveGift(game, some(game, "villagers", n), anItem(game, some(game, "villagers", n).loves[0])),
  (game, n) => befriend(game, some(game, "villagers", n), n),
  (game, n) => buyUpgrade(game, some(game, "upgrades", n)),
  (game, n) => buyAnimal(game, some(game, "animals", n)),
  (game, n) => chooseProfession(game, some(game, "professions", n)),
  (game, n) => setLock(game, some(game, "items", n), true),
  (game, n) => wear(game, someItem(game, "slot", n)),
  (game, n) => takeOff(game, someItem(game, "slot", n).slot),
  (game, n) => {
    befriend(game, some(game, "villagers", n), 200);
    answerScene(game, some(game, "villagers", n), n % 2);
  },
  (game, n) => {
    const dish = someItem(game, "effect", n);
    deal(game, { get: { items: { [dish.id]: 1 } } });
    eat(game, dish, 1);
  },
  (game, n) => fillBundle(game, some(game, "bundles", n)),
  (game, n) => handIn(game, openQuests(game)[0] ?? some(game, "quests", n)),
  (game, n) => deliver(game, boardRequests(game)[0]?.item ?? some(game, "items", n)),
  (game, n) => giveToWorkParty(game, anItem(game, "sardinha"), 1 + n),
  (game, n) => listGoods(game, anItem(game, "madeira"), 3, 1 + n),
  (game) => withdrawListing(game, 1),
  (game) => {
    game.save.day += 4;
    collect(game, "coleta", anItem(game, "madeira"), 1);
    dig(game, mound.step(game));
  },
  (game, n) => {
    const note = some(game, "notes", n);
    keepNote(game, note);
    search(game, note, game.world.sites.require(note.site), note.hours[0]);
    donate(game);
  },
  (game) => openGeodes(game, anItem(game, "geodo"), 1),
  (game) => takeGoods(game, anItem(game, "foice"), countOf(game, "foice")),
  (game, n) => payGold(game, "arena", n),
  (game) => payRareSeed(game, "arena"),
  (game) => openOffer(game, "question"),
  (game, n) => setBarred(game, n % 4 === 0),
  (game, n) => {
    engage(game, game.world.monsters.require("gosma"));
    nth([strike, strike, defend], n)(game);
  },
  (game, n) => {
    if (!festivalOn(game)) game.save.day += nextFestival(game).inDays;
    makeMove(game, nth(contestOf(game, festivalOn(game)).choices, n));
  },
  ...[water, flee, descend, (game) => eatMeal(game, planMeal(game)), ...Array(3).fill((game) => sleep(game))],
];

const AT_HOME = [
  (game) => careForAll(game),
  (game, n) => renameCompanion(game, nth(companions(game), n)?.id, "Mimosa"),
  (game, n) => placePiece(game, someItem(game, "spot", n)),
  (game, n) => clearSpot(game, nth(SPOTS, n)),
  (game, n) => nameFarm(game, nth(["Sítio Alegre", ""], n)),
  (game, n) => chooseLook(game, nth(TRAITS, n), nth(TRAIT_CHOICES[nth(TRAITS, n)], n)),
];

const IN_LATER_YEARS = [
  (game, n) => plantTree(game, some(game, "trees", n)),
  (game, n) => sowBench(game, 1 + (n % 2), some(game, "crops", n)),
  (game) => {
    finishStory(game);
    openNewBaskets(game);
  },
  (game, n) => {
    completeValley(game);
    readEpilogue(game, n);
  },
];

const ON_THE_ACCOUNT = [
  ({ account }, n) => changePreferences(account, { language: nth(LANGUAGE_CHOICES, n), dms: n % 2 === 0 }, "pt"),
  ({ account, now }, n) => tellOfReset(account, { kind: nth(["reset", "undo"], n), at: now, campaigns: 1 }),
  (game, n) => chooseTitle(game, nth(titlesEarned(game), n).id),
  (game, n) => setPostsFeats(game, n % 2 === 1),
  (game) => offerSquare(game),
  (game) => openLetter(game),
  (game) => countSharing(game, "profile"),
  (game, n) => askForReminder(game, "en", nth(["1", undefined], n)),
  (game) => {
    finishRun(startRun(game, "Ana"));
    leaveRun(game);
  },
];

const MOVES = [
  ...[...ALONE, ...AT_HOME, ...IN_LATER_YEARS, ...ON_THE_ACCOUNT].map(
    (rule) => (ana, _bia, n) =>
      ana.refusal((game) => rule({ ...game, trigger: { ...game.trigger, mayWalk: true } }, n)),
  ),
  (ana, _bia, n) => ana.wait(n * 2),
  (ana, bia, n) => trade(ana, bia, { madeira: 2, ouro: -n }),
  (ana, bia, n) => between(ana, bia, setTerm, { amount: -n }),
  (ana, bia) => between(ana, bia, buyListed, keyOfListing(bia), 1),
  (ana, bia) => between(bia, ana, buyListed, keyOfListing(ana), 1),
  (ana, bia, n) => {
    bia.refusal(plant, bia.world.crops.require("cenoura"), 1);
    between(ana, bia, doFavour, nth(FAVOURS, n));
  },
  (ana, bia, n) => between(ana, bia, leaveNote, nth(NOTES, n)),
];

function reload(holder, written) {
  const stored = [...holder.parts].map(([name, value]) => {
    if (value instanceof StoredPart) return [name, value];
    const json = JSON.stringify(value);
    const part = new StoredPart(json);
    expect(part.read(PART_SCHEMAS.get(name)), name).toEqual(value);
    written.add(name);
    return [name, part];
  });
  holder.parts = new Map(stored);
}

test("whatever is played, every part comes back from JSON as it was, and every number is within its cap", () => {
  const written = new Set();
  const step = fc.tuple(fc.nat(1), fc.nat(MOVES.length - 1), fc.nat(999));
  const steps = fc
    .array(step, { minLength: 100, maxLength: 100 })
    .map((all) => all.map(([who, move, n]) => ({ who, move, n })));
  const property = fc.property(
    fc.constantFrom("campo", "serra"),
    fc.boolean(),
    fc.noBias(steps),
    (world, isAtCaps, script) => {
      const players = ["1", "2"].map((userId) => player({ world, userId, settings: { daysPerRealDay: 50 } }));
      const [{ save }] = players;
      makeLateGame(players[0].game);
      if (isAtCaps)
        Object.assign(save, {
          gold: MAX_GOLD - 9,
          inventory: new Map([...save.inventory.keys()].map((id) => [id, MAX_STACK - 1])),
        });
      for (const { who, move, n } of script) {
        MOVES[move](players[who], players[1 - who], n);
        for (const each of players) {
          const { account } = each.session;
          for (const holder of [account, each.save, account.challenge]) if (holder) reload(holder, written);
          const { gold, energy, inventory } = each.save;
          const within = (least, most) => (value) => Number.isInteger(value) && value >= least && value <= most;
          expect([
            within(0, MAX_GOLD)(gold),
            within(1, 100)(energy),
            [...inventory.values()].every(within(1, MAX_STACK)),
          ]).toEqual([true, true, true]);
        }
      }
    },
  );
  // So that no part's turn is left to chance, one script has every move, in order.
  const everyMove = MOVES.map((_, move) => ({ who: 0, move, n: 996 }));
  fc.assert(property, { seed: 5, numRuns: 26, endOnFailure: true, examples: [["campo", false, everyMove]] });
  // The side games have tests of their own, and only release 0.2.0 wrote a ledger. A new part needs a move above.
  const unplayed = [...PART_SCHEMAS.keys()].filter((name) => !written.has(name) && !SIDE_GAMES.test(name));
  expect(unplayed).toEqual(["ledger"]);
});
