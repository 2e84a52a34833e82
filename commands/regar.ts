import { phrase } from "../src/content/phrase.ts";
import { water } from "../src/services/farm/care.ts";
import { action } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { button, FARM_VIEW } from "../src/ui/common/buttons.ts";
import { resultScreen } from "../src/ui/common/result.ts";
import { waterButton } from "../src/ui/farm/chores.ts";

export default defineCommand({
  name: "regar",
  play(game) {
    water(game);
    return resultScreen(game, [waterButton(game), FARM_VIEW, button("🧺", phrase("button.gather"), action("coletar"))]);
  },
});
