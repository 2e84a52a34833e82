import { requireCurrent } from "../src/services/kernel/refusal.ts";
import { answerScene, openScene } from "../src/services/valley/heart-scenes.ts";
import { defineAction } from "../src/ui/command.ts";
import { hiddenNumber, inWorld, required } from "../src/ui/options.ts";
import { replyScreen, sceneScreen } from "../src/ui/village/heart-scenes.ts";

const npc = required(inWorld((world) => world.villagers));

export default defineAction({
  name: "conversa-cena",
  options: { npc },
  play: (game, { npc }) => sceneScreen(game, npc, openScene(game, npc)),
});

/** It names an answer by day and position, since a pack's ids could be too long for a button. */
export const answer = defineAction({
  name: "conversa-resposta",
  guarded: true,
  options: { npc, dia: required(hiddenNumber), n: required(hiddenNumber) },
  play(game, { npc, dia, n }) {
    requireCurrent(dia, game.save.day);
    return replyScreen(game, npc, answerScene(game, npc, n));
  },
});
