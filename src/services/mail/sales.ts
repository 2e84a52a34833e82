// What a campaign has sold on the market since its owner's last letter.
import { z } from "zod";
import { definePart } from "../kernel/parts.ts";
import type { Account, Save } from "../kernel/save.ts";

export const salesSchema = z.object({ count: z.number(), gold: z.number() });
export type Sales = z.output<typeof salesSchema>;

export const NO_SALES: Sales = { count: 0, gold: 0 };

const untold = definePart("salesUntold", salesSchema, NO_SALES, "ignore");

const sum = (a: Sales, b: Sales): Sales => ({ count: a.count + b.count, gold: a.gold + b.gold });

export function noteSale(save: Save, sale: Sales): void {
  untold.write(save, sum(untold.read(save), sale));
}

/** Those of every campaign, which then count as told. */
export function takeSales({ saves }: Account): Sales {
  const total = saves.map((save) => untold.read(save)).reduce(sum, NO_SALES);
  for (const save of saves) untold.clear(save);
  return total;
}
