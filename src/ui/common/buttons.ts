// The buttons that many screens share.

import { type Param, phrase } from "../../content/phrase.ts";
import { isPastLastCall } from "../../services/kernel/clock.ts";
import { isExhausted } from "../../services/kernel/energy.ts";
import type { Game } from "../../services/kernel/game.ts";
import type { CommandName } from "../action.ts";
import { type Action, action, walking } from "../action.ts";
import type { Button, Optional } from "../screen.ts";

export function button<Name extends CommandName>(
  emoji: string | undefined,
  label: Param,
  does: Action<Name>,
  style?: Button["style"],
): Button<Name> {
  return { emoji, label, action: does, style };
}

export const PANEL = button("🏡", phrase("button.panel"), action("status"));
export const EAT = button("🍞", phrase("button.eat"), action("comer"));
export const BUY_FOOD = button("🛒", phrase("eating.buyFood"), walking("comprar", { comida: true }));
export const PLANT = button("🌱", phrase("button.plant"), walking("plantar"));
export const FARM_VIEW = button("🌾", phrase("button.farm"), action("fazenda"));
export const UPGRADES = button("⬆️", phrase("upgrades.shortcut"), action("melhorar"));
export const START = button("🌱", phrase("button.start"), action("comecar"), "success");

export function backTo(does: Action): Button {
  return button("↩️", phrase("button.back"), does);
}

export function againButton(does: Action): Button {
  return button("🔁", phrase("button.again"), does, "primary");
}

/** Closes an offer without taking it. */
export function cancelButton(offer: number): Button {
  return button(undefined, phrase("button.cancel"), action("cancelar", { oferta: offer }));
}

export function sleepButton({ save }: Game, style?: Button["style"]): Button {
  return button("😴", phrase("button.sleep"), action("dormir", { dia: save.day }), style);
}

export function pauseButton({ save }: Game): Optional<Button> {
  return save.clockAt !== null && !isPastLastCall(save) && button("⏸️", phrase("button.pause"), action("pausar"));
}

/** What is on offer at the last chance, by time or by energy; otherwise nothing. */
export function lastChanceButtons(game: Game): Button[] {
  const { save } = game;
  const goOn = action("desmaiar", { dia: save.day });
  if (isPastLastCall(save))
    return [sleepButton(game, "success"), button("💫", phrase("button.passOut"), goOn, "danger")];
  if (isExhausted(save))
    return [sleepButton(game, "success"), EAT, button("💫", phrase("button.goOn"), goOn, "danger")];
  return [];
}

/** The last row of most screens. */
export function homeRow(game: Game): Optional<Button>[] {
  return [PANEL, game.save.clockAt !== null && sleepButton(game), pauseButton(game)];
}
