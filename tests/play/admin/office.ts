// A valley with an admin in it, for the tests of /admin.
import { expect } from "vitest";
import { keepHouse } from "../../../src/jobs/housekeeping.ts";
import { dangerButtons, openValley } from "../../support/valley.ts";

export async function openOffice(options = {}) {
  const valley = await openValley(options);
  const admin = valley.user({ name: "Dora", admin: true, locale: "en-US" });
  return Object.assign(valley, {
    admin,
    /** Runs a command that asks first, and says yes. */
    confirmed: async (name, args, who = admin) => confirm(who, await who.command(name, args)),
    rows: (table, where = {}) => valley.bot.play.database.read((client) => client[table].findMany({ where })),
    keepHouse: () =>
      keepHouse({ play: valley.bot.play, serves: () => true, isInstalled: valley.bot.isInstalled, goOn: () => true }),
  });
}

export function confirm(user, preview) {
  expect(dangerButtons(preview), preview.text).toHaveLength(1);
  return user.click(preview, dangerButtons(preview)[0]);
}

export const file = (text, name = "pack.yaml") => ({ arquivo: { name, bytes: Buffer.from(text) } });

export const OKRA = `extends: campo
crops:
  quiabo-roxo:
    name: { pt: Quiabo roxo, en: Purple okra }
    seasons: [primavera]
    days: 5
    seedPrice: 20
    price: 45
`;

export const ISLAND = "id: ilha\nextends: campo\nname: Ilha # mine\n";

/** Starts a campaign, saying yes if the player is asked whether they want another. */
export async function begin(user, nome, mundo = "campo") {
  const reply = await user.command("comecar", { nome, mundo, regiao: "fazenda" });
  const yes = reply.buttons.find(({ label }) => ["Begin", "Começar"].includes(label));
  return yes ? user.click(reply, yes) : reply;
}
