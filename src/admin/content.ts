// Restoring what the game ships with, and removing a server's own world. Each is offered first.
import { type Changes, describeChanges } from "../content/packs/changes.ts";
import type { World } from "../content/world.ts";
import type { Caller } from "../play/caller.ts";
import type { Census } from "../services/admin/census.ts";
import {
  BANK,
  BANK_RESTORATION,
  type ContentChange,
  ownQuestions,
  removal,
  requireRemovable,
  restoration,
} from "../services/admin/worlds.ts";
import type { Server } from "../services/kernel/server.ts";
import { censusOf, heldIn, type Impact, impactOf } from "./census.ts";
import { confirmChange, offerChange } from "./content-offers.ts";

export interface ChangedWorld {
  readonly world: World;
  readonly changes: Changes;
}

export interface WorldOffer extends ChangedWorld, Impact {
  /** Whether the world is new to the server, is replaced by an upload, or goes back to how it ships. */
  readonly kind: "add" | "update" | "restore";
  readonly offer: number;
}

async function planRestoration(
  { bot: { play }, player: { guildId } }: Caller,
  id: string,
): Promise<ChangedWorld & { server: Server; change: ContentChange }> {
  const server = await play.servers.get(guildId);
  const current = server.worlds.require(id);
  const { world, change } = restoration(server, current, await heldIn(play, guildId, current));
  return { server, world, change, changes: describeChanges(current, world) };
}

export async function offerRestoration(admin: Caller, { id }: World): Promise<WorldOffer> {
  const { server, world, changes } = await planRestoration(admin, id);
  const impact = await impactOf(admin.bot.play, admin.player.guildId, id, changes);
  const offer = await offerChange(admin, "restore", server, { kind: "world", id });
  return { kind: "restore", world, changes, ...impact, offer };
}

export async function restoreWorld(admin: Caller, { id }: World, offer: number): Promise<ChangedWorld> {
  const { world, changes, change } = await planRestoration(admin, id);
  await confirmChange(admin, "restore", offer, () => change);
  return { world, changes };
}

export async function offerRemoval(admin: Caller, world: World): Promise<{ census: Census; offer: number }> {
  const { play } = admin.bot;
  const server = await play.servers.get(admin.player.guildId);
  requireRemovable(server, world);
  const census = await censusOf(play, admin.player.guildId, { world: world.id });
  return { census, offer: await offerChange(admin, "remove", server, { kind: "world", id: world.id }) };
}

export async function removeWorld(admin: Caller, world: World, offer: number): Promise<void> {
  await confirmChange(admin, "remove", offer, (server) => removal(server, world, admin.bot.play.now()));
}

/** `questions` counts the server's own, which would go. */
export async function offerBankRestoration(admin: Caller): Promise<{ questions: number; offer: number }> {
  const server = await admin.bot.play.servers.get(admin.player.guildId);
  return { questions: ownQuestions(server), offer: await offerChange(admin, "restore", server, BANK) };
}

export async function restoreBank(admin: Caller, offer: number): Promise<void> {
  await confirmChange(admin, "restore", offer, () => BANK_RESTORATION);
}
