import { expect, test } from "vitest";
import { answerPost, keepPost } from "../../src/services/kernel/posts.ts";
import { VISITOR_KEY } from "../../src/services/kernel/stay.ts";
import { keyFor, openPlay } from "../support/play.ts";

test("an answer has only the visitors who may still be here counted again", async () => {
  const { play, time } = await openPlay();
  const ana = keyFor(1);
  for (const number of [1, 2, 3]) {
    time.now += 20 * 3_600_000;
    const post = { kind: "visitors", key: VISITOR_KEY + number, data: { figure: "boto", crowd: 3 } };
    await play.run([ana], (session) => keepPost(session, post));
    await play.run([ana], (session) => answerPost(session, post.key));
  }
  await play.database.write((client) => client.postAnswer.deleteMany());
  await play.run([ana], (session) => answerPost(session, `${VISITOR_KEY}3`, 1));
  const { stays } = await play.servers.get(ana.guildId);
  expect(stays.map(({ answers }) => answers)).toEqual([[0, 1], [], [1]]);
});
