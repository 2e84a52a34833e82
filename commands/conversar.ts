import { requireCurrent } from "../src/services/kernel/refusal.ts";
import { answerScene, openScene } from "../src/services/valley/heart-scenes.ts";
import { greetVillage, talk } from "../src/services/valley/talk.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { TALK } from "../src/ui/common/buttons.ts";
import { hiddenNumber, inWorld, required } from "../src/ui/options.ts";
import { greetedScreen } from "../src/ui/village/greeting.ts";
import { replyScreen, sceneScreen } from "../src/ui/village/heart-scenes.ts";
import { chatScreen, talkPicker } from "../src/ui/village/talk.ts";
import { villagerSuggestions } from "../src/ui/village/villagers.ts";

const villager = inWorld("villagers", villagerSuggestions);

export default defineCommand({
  name: "conversar",
  shortcut: { ...TALK, order: 7 },
  options: { npc: villager, pagina: hiddenNumber },
  play: (game, { npc, pagina }) => (npc ? chatScreen(game, npc, talk(game, npc)) : talkPicker(game, pagina)),
});

export const greet = defineAction({
  name: "cumprimentar",
  play: (game) => greetedScreen(game, greetVillage(game)),
});

export const scene = defineAction({
  name: "conversa-cena",
  options: { npc: required(villager) },
  play: (game, { npc }) => sceneScreen(game, npc, openScene(game, npc)),
});

/** It names an answer by day and position, since a pack's ids could be too long for a button. */
export const answer = defineAction({
  name: "conversa-resposta",
  guarded: true,
  options: { npc: required(villager), dia: required(hiddenNumber), n: required(hiddenNumber) },
  play(game, { npc, dia, n }) {
    requireCurrent(dia, game.save.day);
    return replyScreen(game, npc, answerScene(game, npc, n));
  },
});
