import { expect, test } from "vitest";
import { checkSaves } from "../../src/hosting/checks/saves.ts";
import { PART_SCHEMAS } from "../../src/services/kernel/parts.ts";
import { file, ISLAND, openOffice } from "./admin/office.ts";

/** Stores these texts as parts of a user's campaign, behind the bot's back. */
async function storeParts({ bot: { play } }, user, texts) {
  await play.database.write(async (client) => {
    const { id: saveId } = await client.save.findFirstOrThrow({ where: { userId: user.id } });
    await client.savePart.deleteMany({ where: { saveId, name: { in: Object.keys(texts) } } });
    await client.savePart.createMany({ data: Object.entries(texts).map(([name, json]) => ({ saveId, name, json })) });
  });
  play.forget({ guildId: user.guildId, userId: user.id });
}

test("with every part unreadable, a player still farms, sleeps and exports, and no part is touched", async () => {
  const office = await openOffice({ troubled: true });
  const ana = await office.farmer({ locale: "en-US" });
  await ana.command("plantar", { semente: "semente-cenoura" });
  const texts = Object.fromEntries([...PART_SCHEMAS.keys()].map((name) => [name, name === "combat" ? "{" : '"slip"']));
  await storeParts(office, ana, texts);

  for (const [name, args] of [["status"], ["coletar", { item: "madeira" }], ...Array(8).fill(["dormir"])]) {
    expect((await ana.command(name, args)).text, name).not.toContain("⚠️");
  }
  for (const name of ["aventura", "arena", "missoes"]) {
    expect((await ana.command(name)).text, name).toContain("unavailable for now");
  }
  expect(await ana.save()).toMatchObject({
    day: 9,
    inventory: { madeira: 1, cenoura: expect.any(Number) },
    progress: { combat: "{", adventure: "slip" },
  });
  expect(Object.fromEntries((await office.rows("savePart")).map(({ name, json }) => [name, json]))).toEqual(texts);
  // A picture that needs such a part is left out, with a warning.
  expect(office.logs.filter(({ level }) => level > 40)).toEqual([]);
});

test.each(["achievements", "board", "quests", "herd", "friendship"])(
  "mornings are told while %s is unreadable",
  async (name) => {
    const office = await openOffice({ troubled: true });
    const ana = await office.farmer({ locale: "en-US" });
    await storeParts(office, ana, { [name]: "7" });
    for (let night = 0; night < 8; night++) expect((await ana.command("dormir")).text).toContain("Tomorrow");
  },
);

test("unreadable preferences are assumed, and cannot be changed", async () => {
  const office = await openOffice();
  const ana = await office.farmer({ locale: "en-US" });
  await office.bot.play.database.write((client) => client.account.updateMany({ data: { parts: '{"preferences":7}' } }));
  await office.restart();
  expect((await ana.command("status")).text).not.toContain("⚠️");
  expect((await ana.click(await ana.command("preferencias"), "Play in public")).text).toContain("unavailable for now");
  expect((await ana.save()).account.preferences).toBe(7);
});

test.each(['{"preferences":', "null", "7", "[]"])("doctor names an account whose parts are %s", async (parts) => {
  const office = await openOffice();
  const ana = await office.farmer();
  await office.bot.play.database.write((client) =>
    client.account.updateMany({ where: { userId: ana.id }, data: { parts } }),
  );
  expect((await checkSaves(office.databaseUrl)).text).toMatch(new RegExp(`a whole account \\(1, .*user ${ana.id}`));
});

test("doctor names what cannot be read, and what an earlier release set aside is kept", async () => {
  const office = await openOffice();
  const ana = await office.farmer({ locale: "en-US" });
  await office.confirmed("admin semear", file(ISLAND));
  expect(await checkSaves(office.databaseUrl)).toMatchObject({ level: "ok" });

  await storeParts(office, ana, { adventure: "7", "damaged.herd.1800000000000": JSON.stringify('{"galinha":2}') });
  await office.bot.play.database.write((client) => client.pack.updateMany({ data: { parsed: "7" } }));
  const { level, text } = await checkSaves(office.databaseUrl);
  expect(level).toBe("warning");
  expect(text).toMatch(
    /Unreadable parts: adventure \(1, .*set aside: herd \(1, .*"ilha" of server \d+ cannot be opened/,
  );

  await storeParts(office, ana, { adventure: '{"step":3,"hero":null}' });
  await ana.command("dormir");
  expect((await ana.command("aventura")).text).not.toContain("unavailable");
  expect((await ana.save()).progress["damaged.herd.1800000000000"]).toBe('{"galinha":2}');
});

test.each([
  { key: "event.longGone", params: { count: 1 } },
  { key: "admin.log.reset", params: { scope: { key: "admin.scope.longGone" } } },
  { key: "admin.log.reset" },
])("the stored entry %j blocks no screen", async (entry) => {
  const office = await openOffice();
  const ana = await office.farmer({ locale: "en-US" });
  await office.admin.command("admin dar", { jogador: ana, item: "ouro", quantidade: 5 });
  await office.bot.play.database.write((client) =>
    client.auditEntry.updateMany({ data: { action: JSON.stringify(entry) } }),
  );
  await storeParts(office, ana, {
    notices: JSON.stringify({ raised: 1, waiting: [{ kind: "news", news: [entry], number: 1 }] }),
  });

  const standIn = "can no longer put into words";
  expect((await ana.command("status")).text).toContain(standIn);
  expect((await office.admin.command("admin registro")).text).toContain(standIn);
  expect((await ana.save()).adminLog[0].action).toContain(standIn);
});
