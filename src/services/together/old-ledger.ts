// What a campaign stored by release 0.2.0 says of its purchases and of the help that it had. Nothing writes this part.
import { z } from "zod";
import { seedIdOf } from "../../content/world.ts";
import type { Game } from "../kernel/game.ts";
import { definePart } from "../kernel/parts.ts";
import { doneToday } from "../kernel/today.ts";

const ledger = definePart(
  "ledger",
  z.object({ spent: z.number(), balance: z.number(), received: z.record(z.string(), z.int()), surplus: z.number() }),
  { spent: 0, balance: 0, received: {}, surplus: 0 },
);

/** The ledger ends at last night. The day's purchases were stored as counts alone, so they go at today's prices. */
export function spentByLedger(game: Game): number {
  const { places, crops } = game.world;
  let { spent } = ledger.read(game.save);
  for (const shop of places.all.filter(({ kind }) => kind === "shop")) {
    const prices = new Map(crops.all.map((crop) => [seedIdOf(crop.id), crop.seedPrice]));
    for (const [id, { price }] of Object.entries(shop.stock)) prices.set(id, price);
    for (const [id, price] of prices) spent += price * doneToday(game, shop.id, id);
  }
  return spent;
}

/** `balance` and `surplus` are above 0 only where gold came from a player. */
export function isHelpedByLedger({ save }: Game): boolean {
  const { received, balance, surplus } = ledger.read(save);
  return Object.keys(received).length > 0 || balance > 0 || surplus > 0;
}
