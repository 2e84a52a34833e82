import { SKILLS } from "../../content/vocabulary.ts";
import { dateOf } from "../farm/calendar.ts";
import { timeShown } from "../farm/clock.ts";
import type { Game } from "../game.ts";
import type { Save } from "../save.ts";

/** The random state stays out: with it, a player could foresee every roll. */
export function exportSave(save: Save): Record<string, unknown> {
  return {
    name: save.name,
    world: save.world,
    region: save.region,
    place: save.place,
    ...dateOf(save.day),
    time: timeShown(save),
    energy: save.energy,
    gold: save.gold,
    skills: Object.fromEntries(SKILLS.map((skill) => [skill, save.skills.get(skill) ?? 0])),
    inventory: Object.fromEntries(save.inventory),
    plantings: [...save.plantings.values()].map(({ crop, harvestDay }) => ({ crop, daysLeft: harvestDay - save.day })),
    plots: Object.fromEntries(save.plantings),
    clockRunning: save.clockAt !== null,
    earned: save.earned,
    listings: [...save.listings.values()],
    scores: Object.fromEntries(save.scores),
    progress: Object.fromEntries(save.parts),
  };
}

/** The active campaign at the top level, and the rest of the account under more keys. */
export function exportAccount({ account, save }: Game): Record<string, unknown> {
  return {
    ...exportSave(save),
    account: { userId: account.userId, serverId: account.guildId, ...Object.fromEntries(account.parts) },
    otherCampaigns: account.saves.filter((other) => other !== save).map(exportSave),
  };
}
