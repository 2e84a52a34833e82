import { md, phrase } from "../../content/phrase.ts";
import type { Villager } from "../../content/world.ts";
import type { Game } from "../../services/kernel/game.ts";
import { type HeartScene, type SceneAnswer, waitingScene } from "../../services/valley/heart-scenes.ts";
import { action, walking } from "../action.ts";
import { button, PANEL } from "../common/buttons.ts";
import type { Button, Optional, Screen } from "../screen.ts";
import { portraitOf } from "./pictures.ts";

export function sceneButton(game: Game, villager: Villager): Optional<Button> {
  const scene = waitingScene(game, villager);
  return scene && button("✨", scene.name, walking("conversa-cena", { npc: villager }), "success");
}

export function sceneScreen(
  { save }: Game,
  villager: Villager,
  { name, opening, mood = "calm", answers }: HeartScene,
): Screen {
  const buttons = Object.values(answers).map(({ label }, n) =>
    button("💬", label, walking("conversa-resposta", { npc: villager, dia: save.day, n }), "primary"),
  );
  return {
    title: md`✨ ${name}`,
    lines: [opening],
    picture: portraitOf(villager, mood),
    // The way out comes first, so that a second tap on what opened the scene gives no answer.
    rows: [[PANEL, ...buttons]],
  };
}

export function replyScreen(
  game: Game,
  villager: Villager,
  { scene, answer }: { scene: HeartScene; answer: SceneAnswer },
): Screen {
  return {
    title: md`✨ ${scene.name}`,
    tone: "good",
    lines: [
      md`> ${answer.label}`,
      "",
      answer.reply,
      "",
      md`-# ${phrase("heartScene.remembered", { villager })}`,
      ...game.events,
    ],
    picture: portraitOf(villager, answer.mood ?? "happy"),
    rows: [[button("📋", phrase("talk.somebodyElse"), action("conversar"))], [PANEL]],
  };
}
