import { expect, onTestFinished, test } from "vitest";
import { md, mentionOf } from "../../../src/content/phrase.ts";
import { answerPost, askForPost, withdrawPosts } from "../../../src/services/kernel/posts.ts";
import { refuse } from "../../../src/services/kernel/refusal.ts";
import { mayPostFeats } from "../../../src/services/square/pace.ts";
import { POST_SCREENS } from "../../../src/ui/square/post-screens.ts";
import { attendToSquare, postsIn, setSquare } from "../../support/square.ts";
import { dangerButtons, openValley } from "../../support/valley.ts";

const [MINUTE, HOUR] = [60_000, 3_600_000];
/** So that a test need not wait out a channel's limit. */
const UNLIMITED = { rates: { channel: { limit: 99, windowMs: 1 } } };
const POSTING = /^POST \/channels/;

/** Feats are drawn as their keys and names, so that these tests hold whatever a real card says. */
async function openSquare(options) {
  const { feats } = POST_SCREENS;
  onTestFinished(() => void Object.assign(POST_SCREENS, { feats }));
  POST_SCREENS.feats = ({ posts, answers }) => ({
    lines: [...posts.map(({ key, userId }) => md`${key} ${userId ? mentionOf("user", userId) : "nobody"}`), answers[0]],
  });
  const valley = await openValley({ sandbox: UNLIMITED, ...options });
  const ana = await valley.farmer();
  const ask = (key, who = ana) =>
    who.arrange((game) => askForPost(game, { kind: "feats", key, data: {}, userId: who.id }));
  return { valley, ana, ask, ...(await setSquare(valley)) };
}

const erase = async (user) => {
  const offer = await user.command("apagar");
  await user.click(offer, dangerButtons(offer)[0].label);
};

test("a post goes out once, silently, and not if its rule was refused", async () => {
  const { valley, ana, ask, channelId } = await openSquare();
  await Promise.all([ask("a"), ask("a", await valley.farmer())]);
  const refused = ana.arrange((game) => [askForPost(game, { kind: "feats", key: "b", data: {} }), refuse("stale")]);
  await expect(refused).rejects.toThrow("stale");
  const [post] = await postsIn(valley, 1);
  expect(post.text).toBe("a Ana");
  expect(post.message).toMatchObject({ channel_id: channelId, flags: 1 << 12 });
  await ask("a");
  await valley.restart();
  await postsIn(valley, 1);
});

test("however feats come, at most six posts of them go out in any day", () => {
  for (const minutesApart of [1, 50, 200, 400]) {
    const sent = [];
    for (let now = 0; now < 120 * HOUR; now += minutesApart * MINUTE) if (mayPostFeats(sent, now)) sent.push(now);
    expect(sent.filter((at, index) => sent[index + 6] < at + 24 * HOUR)).toEqual([]);
    expect(sent.length).toBeGreaterThanOrEqual(18);
  }
});

test("feats that are held back join the next post, even across a restart", async () => {
  const { valley, ask } = await openSquare();
  for (const key of ["a", "b", "c", "d", "e"]) await ask(key).then(() => attendToSquare(valley));
  await postsIn(valley, 3);
  await valley.restart({ downMs: 4 * HOUR });
  expect((await postsIn(valley, 4))[3].text).toBe("d Ana\ne Ana");
});

test.each([
  ["soon", MINUTE],
  ["after Discord has forgotten its nonce", HOUR],
])("a post whose receipt was lost is not made again by a start %s", async (_, downMs) => {
  const { valley, ask } = await openSquare({ troubled: true });
  valley.sandbox.faults.failNext({ status: 502, match: POSTING, applied: true, count: 4 });
  await ask("a");
  await postsIn(valley, 1);
  valley.sandbox.faults.ageMessages(downMs);
  await valley.restart({ downMs });
  await postsIn(valley, 1);
  const { whereabouts } = await valley.bot.play.posts.read(valley.sandbox.guildId, "a");
  expect(whereabouts !== undefined).toBe(downMs === MINUTE);
});

test("a post that hangs holds up no reply, and one that failed is tried again", async () => {
  const { valley, ana, ask } = await openSquare({ troubled: true });
  const { faults } = valley.sandbox;
  faults.delay({ match: POSTING });
  faults.failNext({ status: 500, match: POSTING, count: 4 });
  await ask("a");
  await valley.bot.square.tick();
  await expect.poll(() => valley.sandbox.requests.held).toBe(1);
  expect((await ana.command("status")).buttons).not.toEqual([]);
  faults.stopDelaying();
  await postsIn(valley, 0);
  valley.skip(MINUTE);
  await postsIn(valley, 1);
});

test("many answers bring one edit at a time, and fewer to an old message", async () => {
  const { valley, ask } = await openSquare({ sandbox: {} });
  const { play } = valley.bot;
  const answer = (userId) =>
    play.run([{ guildId: valley.sandbox.guildId, userId }], (session) => answerPost(session, "a"));
  const afterAnswers = async (ms, ...userIds) => {
    await Promise.all(userIds.map(answer));
    valley.skip(ms);
    const [post] = await postsIn(valley, 1);
    return [post.edits, post.text.split("\n")[1]];
  };
  await ask("a");
  await postsIn(valley, 1);
  expect(await afterAnswers(0, "1", "2", "2", "3")).toEqual([1, "3"]);
  expect(await afterAnswers(0, "4")).toEqual([1, "3"]);
  expect(await afterAnswers(3000)).toEqual([2, "4"]);
  expect(await afterAnswers(HOUR, "5")).toEqual([3, "5"]);
  expect(await afterAnswers(3000, "6")).toEqual([3, "5"]);
  expect(await afterAnswers(30_000)).toEqual([4, "6"]);
});

test("a post that a moderator deleted is tried for one edit, and the square goes on", async () => {
  const { valley, ana, ask } = await openSquare({ troubled: true });
  await ask("a");
  const [post] = await postsIn(valley, 1);
  valley.sandbox.faults.deleteMessage(post.message.id);
  for (const user of [ana, await valley.farmer()]) {
    await user.arrange((game) => answerPost(game, "a"));
    await attendToSquare(valley, MINUTE);
  }
  expect(valley.sandbox.refusals.map(({ code }) => code)).toEqual([10008]);
  await ask("b");
  await postsIn(valley, 2);
});

test("an opt-out drops a waiting post, and an erasure also takes the name off one that is out", async () => {
  const { valley, ana, ask } = await openSquare();
  const bia = await valley.farmer({ name: "Bia" });
  for (const [index, key] of ["a", "b", "c"].entries()) await ask(key).then(() => postsIn(valley, index + 1));
  await Promise.all([ask("held"), ask("withdrawn", bia), ana.arrange((game) => answerPost(game, "a"))]);
  expect(await ana.save()).toMatchObject({ posts: { length: 4 }, postAnswers: [{ post: "a" }] });
  await bia.arrange(withdrawPosts);
  await erase(ana);
  for (let turn = 0; turn < 4; turn++) await attendToSquare(valley, 2 * HOUR);
  expect((await postsIn(valley, 3)).map(({ text }) => text)).toEqual(["a nobody\n1", "b nobody", "c nobody"]);
  const rows = await valley.bot.play.database.read(async (client) => [
    await client.post.findMany(),
    await client.postAnswer.findMany(),
  ]);
  expect(rows.flat().map(({ userId }) => userId)).not.toContain(ana.id);
});

test("a restart between an erasure and its redraws leaves the name on no post", async () => {
  const { valley, ana, ask } = await openSquare();
  for (const [index, key] of ["a", "b"].entries()) await ask(key).then(() => postsIn(valley, index + 1));
  await erase(ana);
  await attendToSquare(valley, MINUTE);
  await valley.restart();
  for (let turn = 0; turn < 4; turn++) await attendToSquare(valley, MINUTE);
  const posts = await postsIn(valley, 2);
  expect(posts.map(({ text, edits }) => `${text} ${edits}`)).toEqual(["a nobody 1", "b nobody 1"]);
});

test("an erasure takes the name off a post whose receipt was lost", async () => {
  const { valley, ana, ask } = await openSquare({ troubled: true });
  valley.sandbox.faults.failNext({ status: 502, match: POSTING, applied: true, count: 4 });
  await ask("a");
  await postsIn(valley, 1);
  await erase(ana);
  await valley.restart();
  for (let turn = 0; turn < 2; turn++) await attendToSquare(valley, MINUTE);
  expect((await postsIn(valley, 1))[0].text).toBe("a nobody");
});

test.each(["ViewChannel", "SendMessages", "EmbedLinks", "AttachFiles"])(
  "a channel without %s is not taken",
  async (permission) => {
    const valley = await openValley({ troubled: true });
    const [admin, channelId] = [valley.user({ admin: true, locale: "en-US" }), valley.sandbox.addChannel()];
    const settings = async () => (await valley.bot.play.servers.get(valley.sandbox.guildId)).settings;
    valley.sandbox.faults.deny(channelId, permission);
    const reply = await admin.command("admin config", { praca: channelId });
    expect(reply.text).toContain("**Edit Channel > Permissions**");
    expect(await settings()).toMatchObject({ square: null });
    valley.sandbox.faults.deny(channelId);
    await admin.click(reply, "Try again");
    expect(await settings()).toMatchObject({ square: channelId, postLanguage: "en" });
    expect(valley.sandbox.posts().map(({ text }) => text)).toEqual([expect.stringContaining("village square")]);
  },
);

test.each([
  ["permission", (faults, channelId) => faults.deny(channelId, "SendMessages"), 50013],
  ["channel", (faults, channelId) => faults.deleteChannel(channelId), 10003],
])("a lost %s stops the posts after one refusal, and admins are told until it is unset", async (_, lose, code) => {
  const { valley, ask, admin, channelId } = await openSquare({ troubled: true });
  lose(valley.sandbox.faults, channelId);
  for (const key of ["a", "b"]) await ask(key).then(() => attendToSquare(valley, MINUTE));
  await postsIn(valley, 0);
  expect(valley.sandbox.refusals.map((refusal) => refusal.code)).toEqual([code]);
  expect(valley.logs.filter(({ level }) => level >= 40)).toEqual([]);
  expect((await admin.command("admin estatisticas")).text).toContain("The square has stopped");
  const unset = await admin.click(
    await admin.click(await admin.command("admin config"), "Square and more"),
    "No square",
  );
  expect(unset.text).toContain("Square: **none**");
  expect(unset.text).not.toContain("stopped");
});

test("a feature that is switched off posts nothing, and posts keep the language that was set", async () => {
  const { valley, ask, admin, reply } = await openSquare();
  await admin.pick(reply, "Turn off: Feats");
  await admin.click(reply, "Post in Portuguese");
  await ask("a");
  await postsIn(valley, 0);
  await admin.command("admin config", { praca: valley.sandbox.addChannel(), recurso: "feats" });
  await ask("b");
  const [greeting, post] = await postsIn(valley, 2);
  expect([greeting.text, post.text]).toEqual([expect.stringContaining("praça da vila"), "b Ana"]);
});

test("only the process that serves a server posts in it", async () => {
  const { valley } = await openSquare({ sandbox: { shards: 2 } });
  const guildId = valley.sandbox.addGuild({ shard: 1 });
  await setSquare(valley, { guildId });
  await valley.restart({ SHARD_COUNT: "2", SHARD_IDS: "0" });
  await valley.bot.play.run([{ guildId, userId: "1" }], (session) =>
    askForPost(session, { kind: "feats", key: "a", data: {} }),
  );
  await postsIn(valley, 0, guildId);
  await valley.restart({ SHARD_COUNT: "2", SHARD_IDS: "1" });
  valley.skip(MINUTE);
  await postsIn(valley, 1, guildId);
});
