// The ways around the adventure's panel.
import type { Entry } from "../../content/lookup.ts";
import { type BareKey, phrase } from "../../content/phrase.ts";
import { stepOf } from "../../services/adventure/state.ts";
import type { Game } from "../../services/kernel/game.ts";
import { type Action, action, type CommandName } from "../action.ts";
import { button } from "../common/buttons.ts";
import type { Button } from "../screen.ts";

export type AdventureView =
  "menu" | "help" | "about" | "hall" | "ending" | "classes" | "retire" | "map" | "train" | "shop" | "sheet" | "story";

/** The actions of `commands/aventura.ts`, less their prefix. */
export type AdventureMove<Name = CommandName> = Name extends `aventura-${infer Rest}` ? Rest : never;

/** A change to the adventure, stamped so that it works once. */
export function move(game: Game, name: AdventureMove, id?: Entry | string): Action {
  const passo = stepOf(game);
  return action(`aventura-${name}`, id ? { id, passo } : { passo });
}

function viewButton(emoji: string, label: BareKey, tela: AdventureView): Button<"aventura"> {
  return button(emoji, { key: label }, action("aventura", { tela }));
}

export const RESUME_ADVENTURE = button("▶️", phrase("adventure.button.resume"), action("aventura"), "primary");
export const CAMP = button("⛺", phrase("adventure.button.camp"), action("aventura"));
export const ADVENTURE_MENU = viewButton("🏰", "adventure.button.menu", "menu");
export const HELP = viewButton("❓", "adventure.button.help", "help");
export const ABOUT = viewButton("📜", "adventure.button.about", "about");
export const HALL = viewButton("🖼️", "adventure.button.hall", "hall");
export const ENDING = viewButton("🕊️", "adventure.button.ending", "ending");
export const RETIRE = viewButton("🪑", "adventure.button.retire", "retire");
export const BEGIN: Button = { ...viewButton("🌄", "adventure.button.start", "classes"), style: "success" };
export const MAP = viewButton("🗺️", "adventure.button.map", "map");
export const TRAIN = viewButton("🎯", "adventure.button.train", "train");
export const SHOP = viewButton("🛒", "adventure.button.shop", "shop");
export const SHEET = viewButton("📋", "adventure.button.sheet", "sheet");
export const STORY = viewButton("📖", "adventure.button.story", "story");
