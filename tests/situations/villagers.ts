import type { Reply } from "../../src/sandbox/sandbox.ts";
import { rememberChoice } from "../../src/services/kernel/choices.ts";
import { befriend, grantFavours, MAX_HEARTS, POINTS_PER_HEART } from "../../src/services/kernel/friendship.ts";
import { arrange, type Players, type Situation } from "../support/situations.ts";

function afterScenes(played: number): Situation {
  async function prepare({ play, user }: Players): Promise<Reply[]> {
    await arrange(play, user, (game) => {
      for (const villager of game.world.villagers.all) {
        befriend(game, villager, MAX_HEARTS * POINTS_PER_HEART);
        grantFavours(game, villager);
        for (const [id, { answers }] of Object.entries(villager.scenes).slice(0, played)) {
          rememberChoice(game, villager.id, id, Object.keys(answers)[0] ?? "");
        }
      }
    });
    return [await user.command("conversar", { npc: "otavio" })];
  }
  return { name: `everybody's friend, after ${played} scenes`, commands: ["conversar"], within: /^conversa/, prepare };
}

/** Whoever greets the village every day wins each heart with everybody at once. */
function oneChatFrom(hearts: number): Situation {
  async function prepare({ play, user }: Players): Promise<Reply[]> {
    await arrange(play, user, (game) => {
      for (const villager of game.world.villagers.all) {
        befriend(game, villager, hearts * POINTS_PER_HEART - 1);
        grantFavours(game, villager);
      }
    });
    return [];
  }
  return {
    name: `a chat from ${hearts} hearts with everybody`,
    commands: ["conversar"],
    within: /^cumprimentar/,
    prepare,
  };
}

export default [afterScenes(0), afterScenes(2), oneChatFrom(2), oneChatFrom(4), oneChatFrom(8)] satisfies Situation[];
