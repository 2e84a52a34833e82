// The buttons that many screens share.

import { type Param, phrase } from "../../content/phrase.ts";
import { isPastLastCall } from "../../services/kernel/clock.ts";
import { isExhausted } from "../../services/kernel/energy.ts";
import type { Game, Session } from "../../services/kernel/game.ts";
import { activeSave } from "../../services/kernel/save.ts";
import { isLastChance, isSleepSuggested } from "../../services/kernel/turn.ts";
import { type Action, action, type CommandName, type CommandWith, walking } from "../action.ts";
import type { Button, Optional, Row } from "../screen.ts";

export function button<Name extends CommandName>(
  emoji: string | undefined,
  label: Param,
  does: Action<Name>,
  style?: Button["style"],
): Button<Name> {
  return { emoji, label, action: does, style };
}

/** More than this is too many to choose among on a phone. */
export const MAX_BUTTONS_A_SCREEN = 8;

export const PANEL = button("🏡", phrase("button.panel"), action("status"));
export const EAT = button("🍞", phrase("button.eat"), action("comer"));
export const BUY_FOOD = button("🛒", phrase("eating.buyFood"), walking("comprar", { comida: true }));
export const PLANT = button("🌱", phrase("button.plant"), walking("plantar"));
export const GATHER = button("🧺", phrase("button.gather"), walking("coletar"));
export const FISH = button("🎣", phrase("button.fish"), walking("pescar"));
export const NOTEBOOK = button("📓", phrase("fishing.notebook"), action("peixes"));
export const MINE = button("⛏️", phrase("button.mine"), walking("minerar"));
export const FIGHT = button("⚔️", phrase("button.fight"), walking("combater"));
export const RESUME_FIGHT = { ...FIGHT, label: phrase("button.resumeFight") };
export const BUY = button("🛒", phrase("shop.buy"), walking("comprar"));
export const SELL_ONE = button("🪙", phrase("shop.sellOne"), walking("vender"));
export const SELL_PRODUCE = button("💰", phrase("button.sellProduce"), walking("vender-tudo"));
export const TALK = button("💬", phrase("button.talk"), walking("conversar"));
export const INVENTORY = button("🎒", phrase("button.inventory"), action("inventario"));
export const FARM_VIEW = button("🌾", phrase("button.farm"), action("fazenda"));
export const UPGRADES = button("⬆️", phrase("upgrades.shortcut"), action("melhorar"));
export const CRAFT = button("🔨", phrase("crafting.shortcut"), action("craftar"));
export const CHOOSE_PROFESSION = button("🎓", phrase("skills.profession"), action("habilidades"), "success");
export const FESTIVAL = button("🎉", phrase("festival.shortcut"), action("festa"));
export const START = button("🌱", phrase("button.start"), action("comecar"), "success");
export const CAMPAIGNS = button("📚", phrase("button.campaigns"), action("campanha"));

/** The way out of a screen that also works without a campaign. */
export function panelOrStart(session: Session | undefined): Button {
  return session && activeSave(session.account) ? PANEL : START;
}

export function backTo(does: Action): Button {
  return button("↩️", phrase("button.back"), does);
}

/** It stays on the screen when it cannot go on, so that no other button slides under the thumb. */
export function againButton(does: Action, isPossible = true): Button {
  return { ...button("🔁", phrase("button.again"), does, "primary"), disabled: !isPossible };
}

/** Closes an offer without taking it. */
export function cancelButton(offer: number): Button {
  return button(undefined, phrase("button.cancel"), action("cancelar", { oferta: offer }));
}

/** The way out, and then the red button that takes the offer. */
export function confirmRow(label: Param, does: Action<CommandWith<"oferta">>, offer: number): Row {
  const confirm = { ...does, args: { ...does.args, oferta: offer } };
  return [cancelButton(offer), button(undefined, label, confirm, "danger")];
}

export function sleepButton(game: Game, style?: Button["style"]): Button {
  const does = action("dormir", { dia: game.save.day });
  return button("😴", phrase("button.sleep"), does, isLastChance(game) ? "success" : style);
}

export function pauseButton({ save }: Game): Optional<Button> {
  return save.clockAt !== null && !isPastLastCall(save) && button("⏸️", phrase("button.pause"), action("pausar"));
}

/** What the last chance offers besides Sleep, which keeps its place in the last row. At other times, nothing. */
export function lastChanceButtons(game: Game): Button[] {
  const { save } = game;
  const goOn = action("desmaiar", { dia: save.day });
  if (isPastLastCall(save)) return [button("💫", phrase("button.passOut"), goOn, "danger")];
  if (isExhausted(save)) return [EAT, button("💫", phrase("button.goOn"), goOn, "danger")];
  return [];
}

/** The last row of most screens: the way out first, and Sleep last. `parent` is where Back leads, if anywhere. */
export function homeRow(game: Game, parent?: Action): Optional<Button>[] {
  return [parent && backTo(parent), PANEL, pauseButton(game), isSleepSuggested(game) && sleepButton(game)];
}
