import { answerPost, keepPost } from "../../src/services/kernel/posts.ts";
import { VISITOR_KEY } from "../../src/services/kernel/stay.ts";
import { arrange, type Players, type Situation } from "../support/situations.ts";

async function bringVisitors({ play, user, friend }: Players): Promise<[]> {
  await arrange(play, friend, (game) => {
    for (const [index, figure] of ["iara", "boto"].entries()) {
      const key = `${VISITOR_KEY}${index}`;
      keepPost(game, { kind: "visitors", key, data: { figure, crowd: 3 } });
      answerPost(game, key, index);
    }
  });
  await arrange(play, user, ({ save }) => {
    save.day = 4;
  });
  return [];
}

export default [
  { name: "two visitors in the square", commands: ["status"], within: /^visitante/, prepare: bringVisitors },
] satisfies Situation[];
