import { SKILLS } from "../../content/vocabulary.ts";
import { RESET_NEWS } from "../admin/reset-news.ts";
import { dateOf } from "../kernel/calendar.ts";
import { timeShown } from "../kernel/clock.ts";
import { type Account, activeSave, type Save } from "../kernel/save.ts";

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
    plantings: [...save.plantings]
      .sort(([a], [b]) => a - b)
      .map(([, { crop, harvestDay }]) => ({ crop, daysLeft: Math.max(0, harvestDay - save.day) })),
    plots: Object.fromEntries(save.plantings),
    clockRunning: save.clockAt !== null,
    earned: save.earned,
    listings: [...save.listings.values()],
    scores: Object.fromEntries(save.scores),
    progress: Object.fromEntries(save.parts),
  };
}

export interface PublicRecords {
  /** The posts and shared cards that are about them. */
  readonly posts: readonly { readonly at: string; readonly kind: string; readonly data: unknown }[];
  /** Their applause, and their answers to visitors. */
  readonly postAnswers: readonly { readonly at: string; readonly post: string; readonly choice: number }[];
}

/** What is held on a player outside their account. Instants are in ISO 8601. */
export interface Records extends PublicRecords {
  readonly resetCampaigns: readonly { readonly save: Save; readonly deletedAt: string }[];
  /** The entries of the admins' log that name them. */
  readonly log: readonly { readonly at: string; readonly role: "admin" | "player"; readonly action: string }[];
}

/** What is being played at the top level, be it a campaign or a run, and all the rest under more keys. */
export function exportAccount(
  account: Account,
  { resetCampaigns, log, ...inPublic }: Records,
): Record<string, unknown> {
  const active = activeSave(account);
  // The reply that carries the file tells this news, and clears it.
  const parts = [...account.parts].filter(([name]) => name !== RESET_NEWS);
  return {
    ...(active && exportSave(active)),
    account: { userId: account.userId, serverId: account.guildId, ...Object.fromEntries(parts) },
    otherCampaigns: account.saves.filter((other) => other !== active).map(exportSave),
    ...(account.challenge && account.challenge !== active && { challenge: exportSave(account.challenge) }),
    resetCampaigns: resetCampaigns.map(({ save, deletedAt }) => ({ ...exportSave(save), deletedAt })),
    adminLog: log,
    ...inPublic,
  };
}
