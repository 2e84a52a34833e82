import { expect, test } from "vitest";
import { loadCommands } from "../../../src/ui/registry.ts";
import { dangerButtons } from "../../support/valley.ts";
import { openOffice } from "./office.ts";

test("every admin command is refused to a non-admin, and in a DM", async () => {
  const office = await openOffice();
  const ana = await office.farmer({ locale: "en-US" });
  const alone = office.user({ locale: "en-US", guildId: null });
  const definition = office.sandbox.commands.find(({ name }) => name === "admin");
  expect(definition.default_member_permissions).toBe("32");
  expect(
    definition.options
      .map((option) => option.name_localizations["en-US"])
      .sort()
      .join(" "),
  ).toBe("bar class config give log reset seed stats take template undo view");
  const needed = { jogador: ana, item: "ouro", quantidade: 5 };
  for (const { name, options = [] } of definition.options) {
    const args = Object.fromEntries(
      options.filter((each) => each.required).map((each) => [each.name, needed[each.name]]),
    );
    for (const user of [ana, alone]) {
      const reply = await user.command(`admin ${name}`, args, { unchecked: true });
      expect(reply.text).toContain("Manage Server");
      expect(reply.ephemeral).toBe(true);
    }
  }
  expect(await office.rows("auditEntry")).toEqual([]);
  expect((await ana.save()).gold).toBe(500);
});

test("the actions behind admins' buttons are for admins too", async () => {
  const named = (await loadCommands()).all.filter(({ name }) => name.startsWith("admin"));
  expect(named.length).toBeGreaterThan(11);
  expect(named.filter(({ admin }) => !admin)).toEqual([]);
});

test("a confirmation is refused to another user, and to an admin who has lost the permission", async () => {
  const office = await openOffice();
  const ana = await office.farmer({ locale: "en-US" });
  const preview = await office.admin.command("admin resetar");
  const [danger] = dangerButtons(preview);
  const demoted = office.user({ id: office.admin.id, locale: "en-US" });

  expect((await ana.click(preview, danger)).text).toContain("belongs to another player");
  expect((await demoted.click(preview, danger)).text).toContain("Manage Server");
  expect(await ana.save()).toBeDefined();
});

test("a barred player cannot play, keeps their save and their rights, and can be readmitted", async () => {
  const office = await openOffice();
  const ana = await office.farmer({ locale: "en-US" });
  await ana.command("coletar", { item: "madeira" });
  const barred = await office.admin.command("admin bloquear", { jogador: ana });

  expect((await ana.command("dormir")).text).toContain("barred");
  expect(await ana.save()).toMatchObject({ day: 1, clockRunning: false });

  await office.admin.click(barred, "Readmit");
  await office.admin.click(barred, "Readmit");
  await ana.command("dormir");
  expect((await ana.save()).day).toBe(2);
  expect(await office.rows("auditEntry")).toHaveLength(2);
});
