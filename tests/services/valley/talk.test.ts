import { expect, test } from "vitest";
import { builtInWorlds } from "../../../src/content/built-in.ts";
import { Lookup } from "../../../src/content/lookup.ts";
import { SIDE_GAMES } from "../../../src/content/vocabulary.ts";
import { describeCondition, meets } from "../../../src/services/kernel/conditions.ts";
import { countDeed } from "../../../src/services/kernel/deeds.ts";
import { befriend, favoursAhead } from "../../../src/services/kernel/friendship.ts";
import { finish } from "../../../src/services/kernel/journal.ts";
import { between, derivedDice, hashOf, pick } from "../../../src/services/kernel/random.ts";
import { siteOf } from "../../../src/services/kernel/whereabouts.ts";
import { giveGift } from "../../../src/services/valley/gifts.ts";
import { answerScene, openScene, waitingScene } from "../../../src/services/valley/heart-scenes.ts";
import { takeLine } from "../../../src/services/valley/lines.ts";
import { villagersHere, whereIs } from "../../../src/services/valley/routines.ts";
import { greetVillage, talk } from "../../../src/services/valley/talk.ts";
import { accepted, problems } from "../../content/packs/packs.ts";
import { player } from "../../support/player.ts";
import { sleepFor } from "./village.ts";

const EVERYBODY = builtInWorlds().all.flatMap((world) => world.villagers.all.map(({ id }) => [world.id, id]));

const villager = (ana, id) => ana.world.villagers.require(id);
const hear = (ana, who) => ana.do(takeLine, who);
const finishQuest = (ana, id) => ana.do(finish, ana.world.quests.require(id));
const saying = (...texts) => accepted({ extends: "campo", villagers: { rosa: { lines: texts } } }).world;

test.each(EVERYBODY)(
  "in %s, %s has 40 lines for any one campaign, and three scenes that are remembered",
  (world, id) => {
    const { lines, scenes } = builtInWorlds().require(world).villagers.require(id);
    const answers = Object.values(scenes).flatMap((scene) => Object.keys(scene.answers));
    expect(lines.filter(({ when }) => !when.chose).length + 3).toBeGreaterThanOrEqual(40);
    expect(new Set(lines.map(({ text }) => hashOf(text.pt) % 36 ** 5)).size).toBe(lines.length);
    expect(lines.filter(({ text }) => text.pt === text.en)).toEqual([]);
    expect(Object.values(scenes).map(({ hearts }) => hearts)).toEqual([2, 5, 8]);
    expect(lines.flatMap(({ when }) => when.chose?.[id] ?? [])).toEqual(answers);
  },
);

test.each(EVERYBODY)("in %s, %s repeats no line while another that applies is unheard", (world, id) => {
  const ana = player({ world });
  const [who, dice, heard] = [villager(ana, id), derivedDice(1, id, 0), new Set()];
  const story = [...ana.world.quests.all];
  let repeats = 0;
  for (let chat = 1; chat <= 80; chat++) {
    Object.assign(ana.save, { day: between(dice, 1, 112), minute: pick(dice, [7, 15, 20]) * 60 });
    if (chat % 5 === 0 && story.length > 0) ana.do(finish, story.shift());
    const unheard = who.lines.filter((line) => meets(ana.game, line.when) && !heard.has(line));
    const line = hear(ana, who);
    if (unheard.length > 0) expect(unheard).toContain(line);
    else repeats++;
    expect(meets(ana.game, line.when)).toBe(true);
    heard.add(line);
  }
  expect(repeats).toBeGreaterThan(0);
});

test("once all is said, the line heard longest ago comes next", () => {
  const ana = player({ worlds: new Lookup([saying("a", "b", "c")]) });
  const said = Array.from({ length: 6 }, () => hear(ana, villager(ana, "rosa")).text.en);
  expect(said.slice(0, 3).sort()).toEqual(["a", "b", "c"]);
  expect(said.slice(3)).toEqual(said.slice(0, 3));
});

test("what was heard stays heard when a pack adds, removes and reorders lines", () => {
  const ana = player({ worlds: new Lookup([saying("a", "b", "c")]) });
  for (let chat = 0; chat < 3; chat++) hear(ana, villager(ana, "rosa"));
  const world = saying("new", "c", "a", "newer");
  const game = { ...ana.game, world };
  const said = [1, 2].map(() => takeLine(game, world.villagers.require("rosa")).text.en);
  expect(said.sort()).toEqual(["new", "newer"]);
  expect(game.save.parts.get("lines").rosa.heard).toHaveLength(4 * 5);
});

test("the latest news comes first, then older news, then small talk", () => {
  const ana = player({ levels: { cultivo: 5 } });
  const rosa = villager(ana, "rosa");
  expect(hear(ana, rosa).text.en).toContain("lived in again");
  ana.do(countDeed, "trophy:fliperama");
  expect([hear(ana, rosa).when, hear(ana, rosa).when]).toEqual([
    { deeds: { fliperama: 1 } },
    { skills: { cultivo: 5 } },
  ]);
});

test.each([
  ["aventura", /Estalagem|Barão/],
  ["arena", /Arena/],
  ["fliperama", /fliperama/i],
])("villagers speak of %s only where it is on", (sideGame, itsWords) => {
  function allSaid(world, closedSideGames) {
    const ana = player({ world, settings: { closedSideGames } });
    ana.do(countDeed, `trophy:${sideGame}`);
    const said = ana.world.villagers.all.flatMap((who) => who.lines.map(() => hear(ana, who).text.pt));
    return new Set(said.filter((words) => itsWords.test(words)));
  }
  const others = SIDE_GAMES.filter((other) => other !== sideGame);
  for (const { id, villagers } of builtInWorlds().all) {
    const written = villagers.all.flatMap(({ lines }) => lines).filter(({ text }) => itsWords.test(text.pt));
    expect(allSaid(id, others).size).toBe(written.length);
    expect([...allSaid(id, [sideGame])]).toEqual([]);
  }
});

test("whoever has news answers a greeting", () => {
  const ana = player();
  for (const who of ana.world.villagers.all) for (let chat = 0; chat < 3; chat++) hear(ana, who);
  ana.do(befriend, villager(ana, "iara"), 300);
  ana.do(greetVillage);
  expect(ana.told).toContain("Good stones lie deep");
});

test("a greeting tells of everybody's new heart in one line, and brings their presents one a day", () => {
  const ana = player();
  const everybody = ana.world.villagers.all;
  for (const who of everybody) ana.do(befriend, who, 399);
  const owing = () => everybody.filter((who) => favoursAhead(ana.game, who)[0].hearts === 4).length;
  ana.do(greetVillage);
  expect(ana.told.match(/💗.*/g)).toEqual([expect.stringMatching(/Rosa.*Naomi/)]);
  for (let left = everybody.length - 1; left > 0; left--) {
    expect(owing()).toBe(left);
    sleepFor(ana);
    ana.do(greetVillage);
  }
  expect(owing()).toBe(0);
});

test("the ipê is in bloom only after the story, and bare only before its end", () => {
  const ana = player();
  const verses = () => villager(ana, "chico").lines.filter(({ when }) => when.seasons && meets(ana.game, when));
  expect(verses().map(({ text }) => text.en)).toEqual([expect.stringContaining("standing bare")]);
  finishQuest(ana, "florada");
  expect(verses().map(({ text }) => text.en)).toEqual([expect.stringContaining("blossom on the ipê")]);
});

test.each(["campo", "serra"])("in %s, nobody speaks of Aurora before Zefa has", (world) => {
  const { quests, villagers } = builtInWorlds().require(world);
  const toldOf = quests.all.map(({ id }) => id).slice(3);
  const spoken = villagers.all.flatMap(({ lines, scenes }) => [...lines, ...Object.values(scenes)]);
  const early = spoken.filter((each) => JSON.stringify(each).includes("Aurora") && !toldOf.includes(each.when.quest));
  expect(early).toEqual([]);
});

test("the new clauses say what they wait for", () => {
  const ana = player();
  const when = { deeds: { harvested: 5, arena: 1 }, chose: { rosa: "vaso" }, before: { upgrade: "cozinha" } };
  ana.do((game) => game.events.push(...describeCondition(game, when)));
  expect(ana.told).toMatch(/crops harvested: 5\n.*trophy: 1\na certain answer to .*Rosa\nonly before .*Kitchen/);
});

test("an old friend's scenes come in order, one a day, and each answer comes up in the next chat", () => {
  const ana = player({ at: "vale" });
  const rosa = villager(ana, "rosa");
  expect(ana.refusal(openScene, rosa)).toBe("noScene");
  ana.do(befriend, rosa, 1000);
  expect(ana.refusal(answerScene, rosa, 2)).toBe("stale");
  for (const answer of ["vaso", "enterrar", "banco"]) {
    ana.tap(talk, rosa);
    ana.do(answerScene, rosa, 1);
    expect(ana.refusal(answerScene, rosa, 0)).toBe("noScene");
    expect(hear(ana, rosa).when).toEqual({ chose: { rosa: answer } });
    sleepFor(ana);
  }
  expect(waitingScene(ana.game, rosa)).toBeUndefined();
  expect(meets(ana.game, { chose: { rosa: "coreto" } })).toBe(false);
});

test("Bento's last scene waits for the story", () => {
  const ana = player();
  const bento = villager(ana, "bento");
  ana.do(befriend, bento, 1000);
  for (let scene = 0; scene < 2; scene++) {
    ana.tap(answerScene, bento, 0);
    sleepFor(ana);
  }
  expect(waitingScene(ana.game, bento)).toBeUndefined();
  finishQuest(ana, "o-cesto-de-aurora");
  expect(waitingScene(ana.game, bento).id).toBe("duas-xicaras");
});

test.each(["campo", "serra"])(
  "in %s, one tap reaches anybody at any hour, and Rosa is always in the square",
  (world) => {
    const inTheSquare = new Set();
    for (const hour of [6, 13, 15, 19, 23]) {
      const ana = player({ world, at: "vale", minute: hour * 60, has: { pedra: 20 } });
      inTheSquare.add(String(villagersHere(ana.game).map(({ id }) => id)));
      expect(whereIs(ana.game, villager(ana, "rosa")).id).toBe("vale");
      for (const who of ana.world.villagers.all) {
        ana.tap(giveGift, who, ana.item("pedra"));
        expect(villagersHere(ana.game)).toContain(who);
        expect(ana.refusal(talk, who)).toBeUndefined();
      }
    }
    expect(inTheSquare.size).toBeGreaterThanOrEqual(3);
  },
);

test("a pack may remove what built-in lines and routines mention, and move a villager for good", () => {
  const pack = {
    extends: "campo",
    places: { escola: null },
    villagers: { otavio: { at: "vale" }, rosa: { scenes: { passagem: null } }, zefa: { name: "Dona Lu" } },
  };
  const ana = player({ worlds: new Lookup([accepted(pack).world]), minute: 13 * 60 });
  ana.tap(talk, villager(ana, "juca"));
  expect(siteOf(ana.game).id).toBe("vale");
  expect([villager(ana, "otavio").routine, villager(ana, "zefa").scenes]).toEqual([[], {}]);
});

const answer = { label: "Yes", reply: "Good." };
const scene = (answers) => ({ scenes: { tea: { name: "Tea", hearts: 1, opening: "Tea?", answers } } });

test.each([
  [{ lines: [{ text: "Hi", when: { chose: { rosa: "vazo" } } }] }, /answer called “vazo”.*vaso/s],
  [{ lines: [{ text: "Hi", when: { before: { quest: "florda" } } }] }, /florda.*florada/s],
  [{ routine: [{ at: "prai", when: { hours: [12, 18] } }] }, /prai.*praia/s],
  [scene({ sim: answer }), /from 2 to 3 answers/],
  [scene({ sim: answer, vaso: answer }), /already has an answer called “vaso”/],
])("a pack's own talk is checked: %j", (rosa, message) => {
  expect(JSON.stringify(problems({ extends: "campo", villagers: { rosa } }))).toMatch(message);
});
