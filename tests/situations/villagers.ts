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

export default [afterScenes(0), afterScenes(2)] satisfies Situation[];
