import { phrase } from "../../content/phrase.ts";
import { action } from "../action.ts";
import { button } from "../common/buttons.ts";
import type { Screen } from "../screen.ts";
import { PLAYER_MENU, RESETS, WORLDS } from "./buttons.ts";

export function adminMenuScreen(): Screen {
  return {
    title: phrase("admin.menu.title"),
    lines: [phrase("admin.menu.intro")],
    rows: [
      PLAYER_MENU,
      [
        button("⚙️", phrase("admin.button.config"), action("admin config")),
        WORLDS,
        button("📊", phrase("admin.button.stats"), action("admin estatisticas")),
        button("🎓", phrase("class.button"), action("admin turma")),
        button("📜", phrase("admin.button.log"), action("admin registro")),
      ],
      [RESETS, button("🧹", phrase("admin.button.resetServer"), action("admin resetar"))],
    ],
  };
}
