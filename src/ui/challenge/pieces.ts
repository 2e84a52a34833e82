// What the challenge's screens, and the farm's screens inside a run, have in common.

import { type Twist, twistOf } from "../../content/challenge/twists.ts";
import { markup, md, type Param, phrase } from "../../content/phrase.ts";
import type { FeatScene } from "../../pictures/scene.ts";
import { scoreOf } from "../../services/challenge/results.ts";
import { isChallenge, RUN_DAYS } from "../../services/kernel/challenge.ts";
import { DAWN } from "../../services/kernel/clock.ts";
import type { Game } from "../../services/kernel/game.ts";
import { action } from "../action.ts";
import { button } from "../common/buttons.ts";
import type { Button, Optional, Picture } from "../screen.ts";

export const CHALLENGE = button("🏁", phrase("challenge.button"), action("desafio"));
export const LEAVE_RUN = button("🚪", phrase("challenge.leave"), action("desafio", { acao: "sair" }));
export const RESUME_RUN = button("▶️", phrase("challenge.resume"), action("desafio-continuar"), "primary");
export const START_RUN = button("🏁", phrase("challenge.start"), action("desafio", { acao: "comecar" }), "success");
export const TRY_CHALLENGE = button("🏁", phrase("challenge.join"), action("desafio-entrar"), "success");

export function boardButton(semana: number, label = phrase("challenge.board")): Button {
  return button("🏅", label, action("desafio-placar", { semana }));
}

export function starRow(stars: number): Param {
  return markup("⭐".repeat(stars));
}

type PosterOptions = Partial<Pick<FeatScene, "theme" | "farmer" | "subject">>;

/** The week's poster: by default its twist, beside nobody's farmer. */
export function twistPicture(twist: Twist, caption: Param, look: PosterOptions = {}): Picture {
  const { theme = "legend", farmer = {}, subject = twist.emoji } = look;
  return {
    alt: twistLine(twist),
    scene: (t) => ({
      kind: "feat",
      theme,
      heading: t.show(twist.name),
      caption: t.show(caption),
      farmer,
      subject,
      veiled: false,
    }),
  };
}

function twistLine({ emoji, name, description }: Twist): Param {
  return md`${emoji} **${name}** · ${description}`;
}

/** On a run's first panel, where a farm's has the guide. */
export function twistReminder({ save }: Game): Optional<Param> {
  return isChallenge(save) && save.day === 1 && save.minute === DAWN && md`-# ${twistLine(twistOf(save))}`;
}

export function runStatus(game: Game): Param {
  return phrase("challenge.status", { day: Math.min(RUN_DAYS, game.save.day), days: RUN_DAYS, score: scoreOf(game) });
}
