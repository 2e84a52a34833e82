// A server's square, for tests that read it.
import { expect, vi } from "vitest";

/** An admin makes a new channel the square. Its greeting is left out of `postsIn`. */
export async function setSquare(valley, { locale = "en-US", guildId = valley.sandbox.guildId } = {}) {
  const channelId = valley.sandbox.addChannel({ guildId });
  const admin = valley.user({ admin: true, locale, guildId });
  const reply = await admin.command("admin config", { praca: channelId });
  return { admin, channelId, reply };
}

/** Lets the bot send and edit what is due, once `ms` have passed. */
export async function attendToSquare(valley, ms = 0) {
  valley.skip(ms);
  // A skip looks like down time, which any command ends sooner than the next heartbeat would.
  if (!valley.bot.isHealthy()) await valley.user().command("ajuda");
  await vi.waitFor(() => expect(valley.bot.isHealthy()).toBe(true), { timeout: 10_000 });
  await valley.bot.square.settle();
  await valley.bot.square.tick();
  await valley.bot.square.settle();
}

/** The square's posts as they read now. It fails unless there are `count` of them. */
export async function postsIn(valley, count, guildId = valley.sandbox.guildId) {
  await attendToSquare(valley);
  const posts = valley.sandbox.posts(guildId).slice(1);
  expect(posts).toHaveLength(count);
  return posts.map((post) => post.latest);
}
