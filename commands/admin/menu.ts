import { phrase } from "../../src/content/phrase.ts";
import { action, unfinished } from "../../src/ui/action.ts";
import { RESETS, WORLDS } from "../../src/ui/admin/buttons.ts";
import { defineAction } from "../../src/ui/command.ts";
import { button } from "../../src/ui/common/buttons.ts";

export default defineAction({
  name: "admin-menu",
  admin: true,
  run: () => ({
    title: phrase("admin.menu.title"),
    lines: [phrase("admin.menu.intro")],
    rows: [
      { placeholder: phrase("admin.menu.pickPlayer"), pickUserFor: unfinished("admin ver", {}) },
      [
        button("⚙️", phrase("admin.button.config"), action("admin config")),
        WORLDS,
        button("📊", phrase("admin.button.stats"), action("admin estatisticas")),
        button("🎓", phrase("class.button"), action("admin turma")),
        button("📜", phrase("admin.button.log"), action("admin registro")),
      ],
      [button("🧹", phrase("admin.button.resetServer"), action("admin resetar")), RESETS],
    ],
  }),
});
