import { expect, test } from "vitest";
import { CAREFUL, CARELESS, nextStep } from "../../scripts/simulation/adventure-strategies.ts";
import { realm } from "../../src/content/adventure/realm.ts";
import { changeHero, heroOf } from "../../src/services/adventure/state.ts";
import { derivedDice } from "../../src/services/kernel/random.ts";
import { decodeAction } from "../../src/ui/action.ts";
import { labels, openValley } from "../support/valley.ts";

/** The page of the camp that has each move's button. */
const PAGES = { point: "sheet", train: "train", choose: "story", gear: "shop", potion: "shop", travel: "map" };

/** Presses the button, or picks the choice, that makes this call; undefined if the reply has none. */
function press(user, reply, command, args = {}) {
  const matches = (id) => {
    const tap = decodeAction(id);
    return tap.command === command && tap.args.id === args.id && tap.args.tela === args.tela && !tap.args.capitulo;
  };
  const button = reply.buttons.find(({ customId, disabled }) => !disabled && matches(customId));
  const choice = reply.menus.flatMap(({ options }) => options).find(({ value }) => matches(value));
  return button ? user.click(reply, button) : choice && user.select(reply, choice.value);
}

async function begin(valley, { heroClass = "sentinela", nome = "Iara", seed = 1, ...options } = {}) {
  const user = await valley.farmer({ locale: "en-US", ...options });
  await user.arrange(({ save }) => Object.assign(save, derivedDice(seed, "test", 0)));
  const classes = await press(user, await user.command("aventura"), "aventura", { tela: "classes" });
  const form = await press(user, classes, "aventura-create", { id: heroClass });
  const sheet = await user.submit(form, { nome, descricao: "Never on time" });
  return { user, sheet, hero: () => user.arrange(heroOf) };
}

async function beginBattle(valley, options) {
  const begun = await begin(valley, options);
  const { user, sheet } = begun;
  return { ...begun, battle: await press(user, await press(user, sheet, "aventura"), "aventura-seek") };
}

/** Plays by buttons alone until the hero's tale ends, and returns the last reply. */
async function playOut({ user, sheet, hero }, strategy) {
  let reply = sheet;
  for (let current = await hero(); current; current = await hero()) {
    const { move, id } = nextStep(current, strategy);
    const makeMove = (from) => press(user, from, `aventura-${move}`, { id });
    const byWayOfCamp = async () => {
      const camp = (await press(user, reply, "aventura")) ?? reply;
      return makeMove(PAGES[move] ? await press(user, camp, "aventura", { tela: PAGES[move] }) : camp);
    };
    reply = (await makeMove(reply)) ?? (await byWayOfCamp());
    expect(reply?.updated, `${move} ${id}`).toBe(true);
    expect(reply.text).not.toMatch(/undefined|NaN|\[object|[{}]|⚠️/);
  }
  return reply;
}

test.each([
  ["en-US", "sentinela", /The realm is at peace/],
  ["pt-BR", "repentista", /O reino está em paz/],
])("in %s a %s wins the whole campaign by buttons", async (locale, heroClass, peace) => {
  const begun = await begin(await openValley(), { locale, heroClass });
  const ending = await playOut(begun, CAREFUL);
  expect(ending.text).toMatch(peace);
  expect(ending.text).toMatch(/1× 🌱/);
  expect(ending.files).toHaveLength(1);
  const save = await begun.user.arrange(({ save }) => save);
  expect(save.inventory.get("trofeu-aventura")).toBe(1);
  expect(save.gold).toBeGreaterThanOrEqual(625);
  const menu = await begun.user.command("aventura");
  expect(menu.text).toMatch(peace);
  const reread = await begun.user.click(menu, /ending|final/);
  expect([reread.message.embeds[0].title, reread.files.length]).toEqual([ending.message.embeds.at(-1).title, 1]);
});

test("a death resets the hero alone", async () => {
  const begun = await begin(await openValley(), { heroClass: "aprendiz" });
  const { user } = begun;
  const farm = () =>
    user.arrange(({ save: { day, minute, energy, inventory, plantings, skills, region, gold } }) => ({
      gold,
      rest: { day, minute, energy, inventory, plantings, skills, region },
    }));
  const before = await farm();
  const death = await playOut(begun, CARELESS);
  expect(death.text).toContain("Here ends the tale of Iara");
  const after = await farm();
  expect(after.rest).toEqual(before.rest);
  expect(after.gold).toBeGreaterThanOrEqual(before.gold);
  expect((await user.click(death, "Hall of heroes")).text).toMatch(/Iara.*Fell to.*Never on time/s);
  expect(labels(await user.command("aventura"))).toEqual(expect.arrayContaining(["Start", "How to play", "About"]));
});

test("a doubled, stale or borrowed click plays no second turn, and only the opening has a picture", async () => {
  const valley = await openValley();
  const { user, battle, hero } = await beginBattle(valley);
  const replies = await Promise.all([1, 2, 3].map(() => user.click(battle, "Slash")));
  replies.push(await user.click(battle, /Flee/));
  await (await valley.farmer({ name: "Bruno" })).click(replies[0], "Slash");
  expect((await hero()).turns).toBe(1);
  expect(replies.filter(({ text }) => text.includes("earlier moment"))).toHaveLength(3);
  expect([battle, ...replies].map(({ files }) => files.length)).toEqual([1, 0, 0, 0, 0]);
  await user.click(replies.at(-1), "Slash");
  expect((await hero()).turns).toBe(2);
});

test("a restart resumes the battle, from the command and from the old buttons", async () => {
  const valley = await openValley();
  const { user, battle, hero } = await beginBattle(valley);
  const turn = await user.click(battle, "Shut the Gate");
  const before = await hero();
  await valley.restart({ downMs: 86_400_000 });
  expect(labels(await user.command("aventura"))).toEqual(labels(turn));
  expect(await hero()).toEqual(before);
  await user.click(turn, "Slash");
  expect((await hero()).battle.round).toBe(3);
});

test("a hero's name stays text, and retiring asks first", async () => {
  const { user, sheet, hero } = await begin(await openValley(), { nome: "**a** [b](http://c)" });
  const camp = await user.click(sheet, "Camp");
  expect(camp.text).toContain("\\*\\*a\\*\\*");
  const asked = await user.click(await user.pick(camp, "Menu"), "Retire");
  expect(await hero()).not.toBeNull();
  expect((await user.click(asked, "Retire for good")).text).toContain("Retired in one piece");
  expect(labels(await user.click(camp, "Shop"))).toContain("Start");
});

test("gear is put away and equipped again from the hero sheet", async () => {
  const { user, sheet, hero } = await begin(await openValley());
  await user.arrange((game) => changeHero(game, (draft) => Object.assign(draft, { coins: 100 })));
  const bought = await user.pick(await user.click(await user.click(sheet, "Camp"), "Shop"), "Iron skillet");
  const armed = await user.click(await user.click(bought, "Camp"), /Spend/);
  const bare = await user.pick(armed, "Iron skillet · equipped");
  expect(bare.text).toContain("No weapon");
  expect((await user.pick(bare, "Iron skillet")).text).not.toContain("No weapon");
  expect((await hero()).owned).toHaveLength(1);
});

test("a battle says what a guard would save and what a riposte would cost", async () => {
  const { user } = await beginBattle(await openValley());
  const facingRam = async (changes) => {
    await user.arrange((game) => changeHero(game, ({ battle }) => Object.assign(battle, changes)));
    return (await user.command("aventura")).text;
  };
  const beat = realm().enemies.require("bode").skills.indexOf("investida");
  const charge = await facingRam({ enemy: "bode", rank: "even", beat });
  expect(charge).toMatch(/next move:.*~22 damage[\s\S]*Shut the Gate.*\n╰ 🛡️.saves you \*\*~15\*\* life/);
  expect(charge).not.toContain("in return");
  expect(await facingRam({ foe: { turns: { riposte: 1 }, venom: 0 } })).toMatch(/Slash.*\n╰ 🌵.you take \*\*~8\*\*/);
  await user.arrange((game) => changeHero(game, (hero) => Object.assign(hero, { life: 30 })));
  expect(await facingRam({})).toMatch(/Slash.*\n╰ 💀/);
});

test("the camp tells a badly hurt hero to rest, and the story says what each choice wins", async () => {
  const { user, sheet } = await begin(await openValley());
  const camp = await user.click(sheet, "Camp");
  expect(camp.text).not.toContain("Rest before");
  expect((await user.click(camp, "Chapter 1: The Bill")).text).toContain("Reward: 18 crowns");
  await user.arrange((game) => changeHero(game, (hero) => Object.assign(hero, { life: 20 })));
  const hurt = await user.command("aventura");
  expect(hurt.text).toContain("Rest before you fight again");
  expect(labels(hurt)[0]).toMatch(/^Rest/);
});

test("the shop offers only gear that beats the hero's own, and names just the next to come", async () => {
  const { user, sheet } = await begin(await openValley());
  const [skillet, second, third, fourth] = realm().gear.all.filter(({ slot }) => slot === "weapon");
  const changes = { experience: realm().levels[second.level - 2], owned: [second.id] };
  await user.arrange((game) => changeHero(game, (hero) => Object.assign(hero, changes)));
  const { text } = await user.click(await user.click(sheet, "Camp"), "Shop");
  expect([skillet, second, third, fourth].filter(({ name }) => text.includes(name.en))).toEqual([third]);
});
