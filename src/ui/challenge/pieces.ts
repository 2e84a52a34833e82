// What the challenge's screens, and the farm's screens inside a run, have in common.

import type { Twist } from "../../content/challenge/schema.ts";
import { twistOf } from "../../content/challenge/twists.ts";
import { md, type Param, phrase } from "../../content/phrase.ts";
import type { Farmer } from "../../pictures/scene.ts";
import { type Medal, medalFor, scoreOf } from "../../services/challenge/results.ts";
import { isChallenge, RUN_DAYS } from "../../services/kernel/challenge.ts";
import type { Game } from "../../services/kernel/game.ts";
import { action } from "../action.ts";
import { button } from "../common/buttons.ts";
import type { Button, Optional, Picture } from "../screen.ts";

export const MEDAL_EMOJI: Record<Medal, string> = { bronze: "🥉", silver: "🥈", gold: "🥇" };

export const CHALLENGE = button("🏁", phrase("challenge.button"), action("desafio"));
export const LEAVE_RUN = button("🚪", phrase("challenge.leave"), action("desafio", { acao: "sair" }));
export const RESUME_RUN = button("▶️", phrase("challenge.resume"), action("desafio-continuar"), "primary");
export const START_RUN = button("🏁", phrase("challenge.start"), action("desafio", { acao: "comecar" }), "success");
export const JOIN = button("🏁", phrase("challenge.join"), action("desafio-entrar"), "success");

export function boardButton(semana: number, label = phrase("challenge.board")): Button {
  return button("🏅", label, action("desafio-placar", { semana }));
}

export function trophyFor(twist: Twist, score: number): string {
  const medal = medalFor(twist, score);
  return medal ? MEDAL_EMOJI[medal] : "🏁";
}

/** The week's poster. `farmer` is the reader's, where they have one. */
export function twistPicture(twist: Twist, caption: Param, farmer: Farmer = {}): Picture {
  return {
    alt: twistLine(twist),
    scene: (t) => ({
      kind: "feat",
      theme: "legend",
      heading: t.show(twist.name),
      caption: t.show(caption),
      farmer,
      subject: twist.emoji,
      veiled: false,
    }),
  };
}

function twistLine({ emoji, name, description }: Twist): Param {
  return md`${emoji} **${name}** · ${description}`;
}

/** On a run's panel, where a farm's has the place's description. */
export function twistReminder({ save, events }: Game): Optional<Param> {
  return isChallenge(save) && events.length === 0 && md`-# ${twistLine(twistOf(save))}`;
}

export function runStatus(game: Game): Param {
  return phrase("challenge.status", { day: Math.min(RUN_DAYS, game.save.day), days: RUN_DAYS, score: scoreOf(game) });
}
