import { expect, test } from "vitest";
import { openQuestion } from "../../src/services/arena/decks.ts";
import { routeOnward, routeTo } from "../../src/services/arena/route.ts";
import { activeJourney, playJourney } from "../../src/services/arena/state.ts";
import { bankPack } from "../services/arena/trainer.ts";
import { labels, openValley } from "../support/valley.ts";

const COMPASS = { oeste: "Oeste", norte: "Norte", sul: "Sul", leste: "Leste" };
const fileNames = (reply) => reply.files.map(({ name }) => name);

async function clickThrough(user, from, ...buttons) {
  let reply = await from;
  for (const button of buttons) reply = await user.click(reply, button);
  return reply;
}

async function inEnglishBattle(valley, names = {}) {
  const ana = await valley.farmer({ locale: "en-US" });
  const form = await clickThrough(ana, ana.command("arena"), "New game", "Woman", "Medium", "Agilist");
  const challenge = await clickThrough(ana, ana.submit(form, names), "East", "East", "Battle");
  return { ana, challenge, question: await ana.click(challenge, "Begin") };
}

async function rightLetter(user) {
  const { alternatives, question } = await user.arrange((game) =>
    openQuestion(game, activeJourney(game).encounter.kind),
  );
  return "ABCD"[alternatives.indexOf(question.right)];
}

test("a campaign is won by buttons alone, in Portuguese", { timeout: 120_000 }, async () => {
  const valley = await openValley();
  const ana = await valley.farmer({ locale: "pt-BR" });
  const form = await clickThrough(ana, ana.command("arena"), "Novo jogo", "Mulher", "Médio", "Tradicionalista");
  let reply = await ana.submit(form, { criatura: "Jabuti" });
  expect(reply.text).toMatch(/Lia.*Jabuti/);
  while (!reply.text.includes("Você venceu a campanha")) {
    const offered = labels(reply);
    const onward = offered.find((label) => ["Batalhar", "Começar", "Próxima pergunta", "Ir ao mapa"].includes(label));
    if (offered.includes("A")) reply = await ana.click(reply, await rightLetter(ana));
    else reply = await ana.click(reply, onward ?? COMPASS[routeOnward(await ana.arrange(activeJourney))[0]]);
  }
  expect((await ana.save()).inventory["trofeu-arena"]).toBe(1);
  const results = await clickThrough(ana, reply, "Menu", "Desempenho");
  expect(results.text).toMatch(/9 vitórias · 0 derrotas[\s\S]*Codificação.*100%/);
  expect((await clickThrough(ana, results, "Ranking", "Taxa de vitórias")).text).toMatch(/🥇.*Ana.*100%/);
});

test("a second /arena and a restart show the same question, and old buttons still work", async () => {
  const valley = await openValley();
  const { ana, challenge, question } = await inEnglishBattle(valley);
  const asked = (reply) => reply.text.match(/.*\n\n\*\*A\)[\s\S]*\*\*D\).*/)[0];
  expect(asked(await ana.command("arena"))).toBe(asked(question));
  await valley.restart();
  expect(asked(await ana.command("arena"))).toBe(asked(question));
  const verdict = await ana.click(question, await rightLetter(ana));
  expect(verdict.text).toMatch(/Right![\s\S]*💬/);
  expect([challenge, question, verdict].map((reply) => fileNames(reply).length)).toEqual([1, 0, 0]);
});

test("of four answers at once, one counts, and every reply explains it", async () => {
  const { ana, question } = await inEnglishBattle(await openValley());
  const replies = await Promise.all([..."ABCD"].map((letter) => ana.click(question, letter)));
  for (const reply of replies) expect(labels(reply)).toContain("Next question");
  expect((await ana.arrange(activeJourney)).tally.answers).toBe(1);
});

test("the answer buttons differ only in their position", async () => {
  const { question } = await inEnglishBattle(await openValley());
  const faces = question.buttons
    .slice(0, 4)
    .map(({ customId, style }) => `${customId.replace(/letra=\d/, "")} ${style}`);
  expect(new Set(faces).size).toBe(1);
});

test("a Tip leaves two alternatives, and giving up leads back to the map", async () => {
  const { ana, question } = await inEnglishBattle(await openValley(), { criatura: "@everyone **x**" });
  expect(question.text).toContain("\\@everyone \\*\\*x\\*\\*");
  const narrowed = await ana.click(question, "Tip ×1");
  expect(narrowed.text.match(/^\*\*[A-D]\)/gm)).toHaveLength(2);
  expect(labels(await ana.click(narrowed, "Give up"))).toContain("Battle");
});

test("the longest question that a bank may hold is shown whole, and so is its explanation", async () => {
  const valley = await openValley();
  const { ana, question } = await inEnglishBattle(valley, { criatura: "*".repeat(20) });
  const cells = [
    ["*", 550],
    ["_", 400],
    ["~", 400],
    ["|", 200],
    ["`", 200],
    ["#", 40],
    ["@", 800],
  ].map(([mark, length]) => mark.repeat(length));
  const data = { guildId: ana.guildId, ...bankPack([cells.join(",")]) };
  await valley.bot.play.database.write((client) => client.pack.create({ data }));
  await valley.restart();
  const replaced = await ana.click(question, "A");
  expect(replaced.text).toContain("questions were changed");
  for (const cell of cells.slice(0, 5)) expect(replaced.text.replaceAll("\\", "")).toContain(cell);
  const verdict = await ana.click(replaced, (await rightLetter(ana)) === "A" ? "B" : "A");
  expect(verdict.text.replaceAll("\\", "")).toMatch(/_{400}[\s\S]*@{800}[\s\S]*Typo Caterpillar/);
});

test("the theme comes with the start screen until it is muted", async () => {
  const ana = await (await openValley()).farmer({ locale: "en-US" });
  const start = await ana.command("arena");
  expect(fileNames(start)).toEqual(["arena.wav"]);
  expect((await ana.click(start, "Introduction")).text).toMatch(/9 stages[\s\S]*Twice/);
  expect(fileNames(await clickThrough(ana, start, "Options", "Mute", "Start screen"))).toEqual([]);
});

test("a form sent twice makes one campaign, which can be loaded and deleted", async () => {
  const ana = await (await openValley()).farmer({ locale: "en-US" });
  const open = () => clickThrough(ana, ana.command("arena"), "New game", "Man", "Hard", "Traditionalist");
  const forms = [await open(), await open()];
  await ana.submit(forms[0], {});
  const start = await clickThrough(ana, ana.submit(forms[1], {}), "Menu", "Study tip", "Start screen");
  expect(start.menus[0].options).toHaveLength(1);
  expect((await ana.pick(start, "Téo · Cascata")).text).toContain("Rookies' Meadow");
  const deleted = await clickThrough(ana, ana.pick(await ana.click(start, "Options"), "Téo · Cascata"), "Delete");
  expect(deleted.menus).toEqual([]);
});

test("a perfect bonus quiz wins all four items, and each has a button in battle", async () => {
  const { ana, question } = await inEnglishBattle(await openValley());
  const walkTo = async (map, isWanted) => {
    const route = routeTo(await ana.arrange(activeJourney), isWanted);
    return clickThrough(
      ana,
      map,
      ...route.map((direction) => map.buttons.find(({ customId }) => customId.endsWith(direction))),
    );
  };
  let reply = await walkTo(await ana.click(question, "Give up"), ({ kind }) => kind === "bonus");
  for (let asked = 0; asked < 5; asked++) {
    reply = await ana.click(await ana.click(reply, /Play the quiz|Next question/), await rightLetter(ana));
  }
  expect(reply.text).toContain("You got 5 of 5");

  reply = await walkTo(await ana.click(reply, "To the map"), ({ stage }) => stage?.number === 1);
  reply = await clickThrough(ana, reply, "Battle", "Begin", /Jump/, /Tip/, /Twice/, /Cheat/, "Next question");
  expect(reply.text).toContain("Your attack");
});

test("an admin sees a student's results by subject", async () => {
  const valley = await openValley();
  const { ana, question } = await inEnglishBattle(valley);
  const teacher = valley.user({ name: "Dora", admin: true, locale: "en-US" });
  const view = async () => (await teacher.command("admin ver", { jogador: ana })).text;
  expect(await view()).not.toContain("Arena");
  await ana.click(question, await rightLetter(ana));
  expect(await view()).toMatch(/Arena\nOn the questions in use: \*\*1\/1[\s\S]*1\/1 \(100%\)/);
});

test("the map's arrows lead round the obstacles to the next stage", async () => {
  const { ana, question } = await inEnglishBattle(await openValley());
  await ana.click(question, "Give up");
  await ana.arrange((game) => playJourney(game, (journey) => Object.assign(journey, { stagesWon: 1 })));
  let map = await ana.command("arena");
  expect(map.text).toMatch(/✅.\*\*Stage 1/);
  for (const [arrow] of map.text.match(/Next:.*/)[0].matchAll(/[⬅⬆⬇➡]/gu)) {
    map = await ana.click(map, { "⬅": "West", "⬆": "North", "⬇": "South", "➡": "East" }[arrow]);
  }
  expect(map.text).toContain("Stage 2");
  expect(labels(map)).toContain("Battle");
});

test("only the first battle explains the rule and the starting items", async () => {
  const { ana, challenge, question } = await inEnglishBattle(await openValley());
  expect(challenge.text).toMatch(/land the blow[\s\S]*Jump.*draws another[\s\S]*Tip.*removes two/);
  expect((await clickThrough(ana, question, "Give up", "Battle")).text).not.toContain("land the blow");
});
