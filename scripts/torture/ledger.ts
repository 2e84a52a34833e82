// Where all of one server's gold and goods are, read from the tables themselves.
import type { Prisma } from "../../src/generated/prisma/client.ts";
import { addTo } from "../../src/services/kernel/inventory.ts";
import { PILES } from "../../src/services/work-party/progress.ts";
import { scanTable } from "../../src/store/scan.ts";

export interface Ledger {
  /** By item, with "gold" as one: what is in every purse, bag and listing. */
  readonly totals: Record<string, number>;
  /** By user, and then by item. */
  readonly bags: Map<string, Record<string, number>>;
  lettersOpened: number;
  partyHelpers: number;
  partyPoints: number;
}

export async function readLedger(url: string, guildId: string): Promise<Ledger> {
  const ledger: Ledger = { totals: {}, bags: new Map(), lettersOpened: 0, partyHelpers: 0, partyPoints: 0 };
  const bagOfSave = new Map<string, Record<string, number>>();
  await scanTable<Prisma.SaveModel>(url, "Save", (save) => {
    if (save.guildId !== guildId) return;
    const bag = {};
    bagOfSave.set(String(save.id), bag);
    ledger.bags.set(save.userId, bag);
    addTo(ledger.totals, "gold", save.gold);
  });
  for (const table of ["Holding", "Listing"] as const) {
    await scanTable<Prisma.HoldingModel>(url, table, ({ saveId, item, count }) => {
      const bag = bagOfSave.get(String(saveId));
      if (bag) addTo(ledger.totals, item, count);
      if (bag && table === "Holding") addTo(bag, item, count);
    });
  }
  await scanTable<Prisma.AccountModel>(url, "Account", (account) => {
    if (account.guildId === guildId) ledger.lettersOpened += JSON.parse(account.parts).mail?.opened ?? 0;
  });
  await scanTable<Prisma.WorkPartyModel>(url, "WorkParty", (party) => {
    if (party.guildId !== guildId) return;
    ledger.partyHelpers += party.helpers;
    for (const pile of PILES) ledger.partyPoints += party[pile];
  });
  return ledger;
}
