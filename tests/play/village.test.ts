import { expect, test } from "vitest";
import { befriend } from "../../src/services/kernel/friendship.ts";
import { finish } from "../../src/services/kernel/journal.ts";
import { boardRequests } from "../../src/services/valley/board.ts";
import { contestOf, festivalOn } from "../../src/services/valley/festivals.ts";
import { labels, openValley } from "../support/valley.ts";

async function farmerOn(day, locale = "en-US") {
  const ana = await (await openValley()).farmer({ locale });
  await ana.arrange(({ save }) => {
    save.day = day;
  });
  return ana;
}

test("the first day's panel has none of the village, and the first quest is handed in by tapping", async () => {
  const ana = await farmerOn(1);
  const offered = (await ana.command("status")).menus.flatMap((menu) => menu.options.map(({ label }) => label));
  expect(offered.join()).not.toMatch(/Quests|Festival|Achievements|gifts/);
  expect((await ana.command("missoes", { missao: "florada" })).text).toContain("not got that far");
  await ana.command("dormir");
  await ana.give({ madeira: 6, feno: 4 });
  const quest = await ana.click(await ana.click(await ana.command("status"), "Quests"), "The Old One");
  expect((await ana.click(quest, "Finish the quest")).text).toContain("The story goes on in 2 days");
  expect(await ana.save()).toMatchObject({ gold: 600, region: "vale" });
});

test("a gift is picked from a chat, in Portuguese, and its taste is remembered", async () => {
  const ana = await farmerOn(2, "pt-BR");
  await ana.give({ morango: 2 });
  await ana.command("ir", { destino: "vale" });
  const picker = await ana.click(await ana.command("conversar", { npc: "rosa" }), "Presentear");
  expect((await ana.pick(picker, "Morango")).text).toMatch(/adorou![\s\S]*❤️🤍/);
  expect((await ana.command("presentear", { npc: "rosa" })).text).toMatch(/Adora:.*Morango, 2 por descobrir/);
});

test("a chat shows its step toward the next heart, and the list shows who has had today's", async () => {
  const ana = await farmerOn(2);
  await ana.command("ir", { destino: "vale" });
  const chat = await ana.command("conversar", { npc: "rosa" });
  expect(chat.text).toContain("20% of the next");
  expect((await ana.click(chat, "Somebody else")).text.match(/.*talked today/g)).toEqual([
    expect.stringContaining("Rosa"),
  ]);
  await ana.command("dormir");
  expect((await ana.command("conversar")).text).not.toContain("talked today");
});

test("a scene is offered after a greeting, answered once, and remembered in the next chat", async () => {
  const ana = await farmerOn(2);
  await ana.arrange((game) => befriend(game, game.world.villagers.require("iara"), 200));
  const greeted = await ana.click(await ana.command("conversar"), "Greet the whole village");
  expect(greeted.text).toContain("Iara has something to share");
  const scene = await ana.click(greeted, "Hold This");
  expect(await ana.save()).toMatchObject({ place: "ferraria" });
  await ana.command("dormir");
  expect((await ana.click(scene, "It could hold a ladle")).text).not.toContain("So it's useful");
  await ana.command("ir", { destino: "ferraria" });
  const again = await ana.click(await ana.command("conversar", { npc: "iara" }), "Hold This");
  expect((await ana.click(again, "Leave it. It's pretty")).text).toMatch(
    /tests the word for cracks[\s\S]*will remember this/,
  );
  const chat = await ana.command("conversar", { npc: "iara" });
  expect(chat.text).toContain("Everything comes out with a curl now");
  expect(labels(chat).join()).not.toContain("Hold This");
});

test("a villager who has moved on is one tap away", async () => {
  const ana = await farmerOn(2);
  await ana.command("ir", { destino: "vale" });
  const chat = await ana.command("conversar", { npc: "zefa" });
  await ana.arrange(({ save }) => {
    save.minute = 14 * 60;
  });
  expect((await ana.click(chat, "Talk again")).text).toContain("Zefa");
  expect(await ana.save()).toMatchObject({ place: "pensao" });
});

test("a request and a basket are filled from the quests screen", async () => {
  const ana = await farmerOn(20);
  const [{ item, count, gold }] = await ana.arrange(boardRequests);
  await ana.give({ [item.id]: count });
  const delivered = await ana.click(await ana.command("missoes"), `Deliver ${count}× ${item.name.en}`);
  expect(delivered.text).toContain(`paid ${gold} gold`);
  await ana.arrange((game) => finish(game, game.world.quests.require("costume-antigo")));
  await ana.give({ amora: 12 });
  const basket = await ana.pick(await ana.click(await ana.command("missoes"), "Baskets"), "Wildwood Basket");
  expect((await ana.click(basket, "Put in what I have")).text).toContain("5 more to go");
});

test.each([15, 42, 78, 97])("the festival of day %i is played to its end from the panel", async (day) => {
  const ana = await farmerOn(day, "pt-BR");
  let reply = await ana.click(await ana.command("status"), "Festa");
  for (let taps = 0; taps < 20 && !reply.text.includes("gostou de ver você"); taps++) {
    reply = await ana.click(reply, reply.buttons.find((button) => !button.disabled).label);
  }
  expect(reply.text).toContain("gostou de ver você");
  expect(labels(await ana.command("status"))).not.toContain("Festa");
});

test("a lost hunt shows where the prize was, and not before the last dig", async () => {
  const ana = await farmerOn(15);
  const { prize } = await ana.arrange((game) => contestOf(game, festivalOn(game)));
  let reply = await ana.command("festa");
  const beds = labels(reply).slice(0, 15);
  for (const bed of beds.toSpliced(prize, 1).slice(0, 3)) {
    expect(reply.text).not.toMatch(/🎁|The prize was/);
    reply = await ana.click(reply, bed);
  }
  for (const { text } of [reply, await ana.command("festa")]) {
    const drawn = text
      .split(`The prize was in **${beds[prize]}**.`)[1]
      .match(/🎁|🕳|🌷/gu)
      .slice(0, 15);
    expect(drawn.indexOf("🎁")).toBe(prize);
    expect(drawn.filter((face) => face === "🕳")).toHaveLength(3);
  }
});

test("opening the achievements announces a new one", async () => {
  const ana = await farmerOn(1);
  await ana.arrange(({ save }) => {
    save.earned = 5000;
  });
  expect((await ana.command("conquistas")).text).toMatch(/New achievement.*Nest Egg/);
  expect((await ana.command("conquistas")).text).not.toContain("New achievement");
});

test("a villager's portrait stands beside a chat, and shows what they think of a gift", async () => {
  const ana = await farmerOn(2);
  await ana.give({ morango: 1, geleca: 1 });
  await ana.command("ir", { destino: "vale" });
  const chat = await ana.command("conversar", { npc: "rosa" });
  expect(chat.message.embeds.at(-1).thumbnail.url).toContain("portrait.png");
  expect(chat.files[0].description).toBe("Rosa, looking calm.");
  const gift = await ana.command("presentear", { npc: "rosa", item: "geleca" });
  expect(gift.files[0].description).toBe("Rosa, looking sad.");
});

test("the channel is shown the finale as a feat and not its picture, and a chapter's can be seen again", async () => {
  const ana = await farmerOn(110);
  await ana.arrange((game) => {
    for (const quest of game.world.quests.all.slice(0, -1)) finish(game, quest);
  });
  await ana.command("dormir");
  const ending = await ana.click(await ana.command("missoes", { missao: "florada" }), "Finish the quest");
  const shared = await ana.click(ending, "Show the channel");
  expect([shared.ephemeral, shared.files[0].name]).toEqual([false, "feat.png"]);
  const again = await ana.click(await ana.command("missoes", { missao: "o-velho" }), "See the picture");
  expect([again.files[0].name, labels(again).includes("Show the channel")]).toEqual(["chapter.png", false]);
});
