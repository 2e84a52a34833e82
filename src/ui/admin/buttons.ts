import { phrase } from "../../content/phrase.ts";
import { action, unfinished } from "../action.ts";
import { button } from "../common/buttons.ts";
import type { Row } from "../screen.ts";

export const ADMIN_MENU = button("🛠️", phrase("admin.button.menu"), action("admin-menu"));
export const TOGETHER = button("⛲", phrase("square.config.button"), action("admin config", { juntos: true }));
export const WORLDS = button("🌎", phrase("admin.button.worlds"), action("admin semear"));
export const TEMPLATE = button("📄", phrase("admin.button.template"), action("admin modelo"));
export const BANK_TEMPLATE = button(
  "🎓",
  phrase("admin.template.bankButton"),
  action("admin modelo", { perguntas: true }),
);
export const RESETS = button("↩️", phrase("admin.button.resets"), action("admin desfazer"));

export const PLAYER_MENU: Row = {
  placeholder: phrase("admin.menu.pickPlayer"),
  pickUserFor: unfinished("admin ver", {}),
};
