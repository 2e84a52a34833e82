import { phrase } from "../src/content/phrase.ts";
import { action } from "../src/discord/action.ts";
import { defineCommand } from "../src/discord/command.ts";
import { button, FARM_VIEW } from "../src/discord/screens/buttons.ts";
import { waterButton } from "../src/discord/screens/chores.ts";
import { resultScreen } from "../src/discord/screens/result.ts";
import { water } from "../src/services/farm/care.ts";

export default defineCommand({
  name: "regar",
  play(game) {
    water(game);
    return resultScreen(game, [waterButton(game), FARM_VIEW, button("🧺", phrase("button.gather"), action("coletar"))]);
  },
});
