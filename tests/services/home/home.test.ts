import { expect, test } from "vitest";
import { builtInWorlds } from "../../../src/content/built-in.ts";
import { SPOTS } from "../../../src/content/spots.ts";
import { createTranslator } from "../../../src/content/translator.ts";
import { SIDE_GAMES } from "../../../src/content/vocabulary.ts";
import { hasEveryLetter } from "../../../src/pictures/pixels/lettering.ts";
import { exportSave } from "../../../src/services/account/export.ts";
import { craft } from "../../../src/services/bag/crafting.ts";
import { doChores, hasChores } from "../../../src/services/farm/chores.ts";
import { bringTreats, careForAll, companions, renameCompanion } from "../../../src/services/home/company.ts";
import { clearSpot, pieceAt, placePiece } from "../../../src/services/home/decoration.ts";
import { chooseLook, nameFarm } from "../../../src/services/home/identity.ts";
import { adopt, strays } from "../../../src/services/home/pets.ts";
import { countDeed } from "../../../src/services/kernel/deeds.ts";
import { befriend } from "../../../src/services/kernel/friendship.ts";
import { StoredPart } from "../../../src/services/kernel/parts.ts";
import { sleepUntilHarvest } from "../../../src/services/night/long-sleep.ts";
import { sleep } from "../../../src/services/night/sleep.ts";
import { buy } from "../../../src/services/shop/shop.ts";
import { awardTrophy } from "../../../src/services/side-games.ts";
import { contestOf, festivalOn, festivalScore, makeMove } from "../../../src/services/valley/festivals.ts";
import { sourceLines } from "../../../src/ui/bag/sources.ts";
import { cabinPicture, farmPicture, sitePicture } from "../../../src/ui/common/scenes.ts";
import { player } from "../../support/player.ts";

const t = createTranslator("en");
const piecesHeld = (ana) => ana.world.items.all.filter(({ id, spot }) => spot && ana.count(id) > 0).map(({ id }) => id);

function withHerd(herd, fields = {}) {
  const ana = player(fields);
  ana.save.parts = new Map([...ana.save.parts, ["herd", new StoredPart(JSON.stringify(herd))]]);
  return ana;
}

test.each(builtInWorlds().all.map(({ id }) => id))("%s has five pieces for each spot, and seven extras", (world) => {
  const ana = player({ world });
  const pieces = ana.world.items.all.filter(({ spot }) => spot);
  const counts = SPOTS.map((spot) => pieces.filter((piece) => piece.spot === spot && !piece.extra).length);
  expect(counts).toEqual(Array(12).fill(5));
  const extras = pieces.filter(({ extra }) => extra);
  expect(extras.map((piece) => [...sourceLines(ana.game, piece)].length)).toEqual(Array(7).fill(1));
  expect(pieces.filter((piece) => [...sourceLines(ana.game, piece)].length === 0)).toEqual([]);
});

test("a piece is bought or crafted once, and nothing is spent on a second", () => {
  const ana = player({ day: 9, gold: 500, at: "loja", has: { madeira: 50 }, levels: { coleta: 2 } });
  const stool = ana.world.recipes.require("tamborete");
  expect(ana.refusal(buy, ana.item("cata-vento"), 2)).toBe("outOfStock");
  ana.do(buy, ana.item("cata-vento"), 1);
  ana.do(craft, stool, 3);
  expect([ana.refusal(buy, ana.item("cata-vento"), 1), ana.refusal(craft, stool, 1)]).toEqual([
    "pieceOwned",
    "pieceOwned",
  ]);
  expect([ana.save.gold, ana.count("madeira"), ana.count("tamborete")]).toEqual([350, 38, 1]);
});

test("a spot shows a first piece unasked, then the one chosen, or nothing", () => {
  const ana = player({ has: { folhinha: 1, "quadro-ipe": 1, pipa: 1 }, at: "cabana" });
  expect(farmPicture(ana.game).scene(t).decoration).toEqual({ sky: "kite" });
  ana.do(placePiece, ana.item("quadro-ipe"));
  for (const picture of [cabinPicture, sitePicture])
    expect(picture(ana.game).scene(t).decoration).toEqual({ wall: "ipe-painting" });
  expect(ana.refusal(placePiece, ana.item("piano"))).toBe("missingItems");
  expect(ana.refusal(placePiece, ana.item("madeira"))).toBe("notDecoration");
  ana.do(clearSpot, "wall");
  expect([pieceAt(ana.game, "wall"), ana.count("quadro-ipe")]).toEqual([undefined, 1]);
});

test.each(SIDE_GAMES)("winning %s pays two pieces at once, and an earlier win pays them next morning", (sideGame) => {
  const [ana, bia] = [player(), player()];
  ana.do(awardTrophy, sideGame);
  const prizes = piecesHeld(ana);
  bia.do(countDeed, `trophy:${sideGame}`);
  for (const each of [ana, bia, bia]) each.do(sleep);
  expect(prizes.map((id) => [ana.item(id).extra, ana.count(id), bia.count(id)])).toEqual(Array(2).fill([true, 1, 1]));
});

test("old friends send their presents one a morning", () => {
  const ana = player({ day: 150 });
  for (const id of ["rosa", "iara"]) ana.do(befriend, ana.world.villagers.require(id), 9999);
  const held = [1, 2, 3].map(() => {
    ana.do(sleep);
    return piecesHeld(ana).length;
  });
  expect(held).toEqual([1, 2, 2]);
});

test("a festival gives its souvenir in the first year only", () => {
  const ana = player({ at: "vale" });
  for (const day of [15, 127]) {
    ana.save.day = day;
    while (festivalScore(ana.game) === undefined)
      ana.do(makeMove, contestOf(ana.game, festivalOn(ana.game)).choices[0]);
    expect(ana.count("carrinho-flores")).toBe(1);
  }
});

test.each([5, 200])("strays turn up after day %i, and one stays", (day) => {
  const ana = player({ day });
  expect(strays(ana.game)).toEqual([]);
  ana.do(sleep);
  const [mutt, cat] = strays(ana.game);
  ana.do(adopt, cat);
  expect(ana.refusal(adopt, mutt)).toBe("stale");
  expect(farmPicture(ana.game).scene(t).pets).toEqual(["cat"]);
});

test("a herd stored as counts has a name for every animal", () => {
  const ana = withHerd({ galinha: 9, vaca: 2 });
  ana.do(renameCompanion, "vaca.2", "  Му́рка ");
  const names = companions(ana.game).map(({ name }) => t.show(name));
  expect([new Set(names).size, ...names.slice(-3)]).toEqual([11, "Hen 9", "Buttercup", "Му́рка"]);
  expect(ana.refusal(renameCompanion, "vaca.3", "Nata")).toBe("stale");
  expect(ana.refusal(renameCompanion, "vaca.1", "x".repeat(17))).toBe("badName");
  expect(JSON.stringify(exportSave(ana.save))).toContain("Му́рка");
});

test("care is a free chore once a day, until all are as fond as can be, and neglect loses nothing", () => {
  const ana = withHerd({ galinha: 2 });
  const { energy } = ana.save;
  while (hasChores(ana.game) && ana.save.day < 50) {
    ana.do(doChores, 0);
    expect(ana.refusal(careForAll)).toBe("nobodyToCareFor");
    ana.save.day++;
  }
  expect([ana.save.day, ana.save.energy]).toEqual([22, energy]);
  for (let nights = 0; nights < 200; nights++) {
    ana.save.day++;
    ana.do(bringTreats);
  }
  expect(companions(ana.game).map(({ hearts }) => hearts)).toEqual([5, 5]);
  expect(ana.count("ovo")).toBeGreaterThan(55);
  expect(ana.count("ovo")).toBeLessThan(105);
});

test("the report of a long sleep adds up the treats of all its nights", () => {
  const ana = withHerd({ galinha: 9 });
  const fond = Object.fromEntries(companions(ana.game).map(({ id }) => [id, { daysCared: 25, lastCared: 0 }]));
  ana.save.parts = new Map([...ana.save.parts, ["bonds", new StoredPart(JSON.stringify(fond))]]);
  const sown = { crop: "cenoura", plantedDay: 1, harvestDay: 10, wateredDay: 0, waterings: 0, fertiliser: 0 };
  ana.save.plantings = new Map([[0, sown]]);
  ana.do(sleepUntilHarvest);
  const { news } = ana.readNotices().find(({ kind }) => kind === "morning");
  const treats = news.filter(({ key }) => key === "event.treats").flatMap(({ params }) => params.treats);
  // The hens have no feed, so every egg is a treat.
  expect(ana.count("ovo")).toBeGreaterThan(9);
  expect(treats.map(({ params }) => params.count)).toEqual([ana.count("ovo")]);
});

test("a look and a name show in the farm's picture, start no clock, and can be taken back", () => {
  const ana = player();
  ana.do(chooseLook, "skin", "skin1");
  ana.do(chooseLook, "face", "glasses");
  ana.do(nameFarm, " Sítio  Sossego ");
  const { farmer, caption } = farmPicture(ana.game).scene(t);
  expect([farmer.look, caption, ana.save.clockAt]).toEqual([
    { skin: "skin1", features: ["glasses"] },
    "Sítio Sossego",
    null,
  ]);
  expect(JSON.stringify(exportSave(ana.save))).toContain("Sítio Sossego");
  expect(ana.refusal(chooseLook, "build", "child")).toBe("stale");
  ana.do(nameFarm, "");
  expect(farmPicture(ana.game).scene(t).caption).toBe("Ana’s farm");
});

test("a name is drawn only if the font has all its letters", () => {
  expect(["Sítio 🌻 𝓐", "Ферма 2", "農夫’s farm"].map(hasEveryLetter)).toEqual([true, false, false]);
});
