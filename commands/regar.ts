import { water } from "../src/services/farm/care.ts";
import { defineCommand } from "../src/ui/command.ts";
import { tendedScreen } from "../src/ui/farm/care.ts";

export default defineCommand({
  name: "regar",
  play(game) {
    water(game);
    return tendedScreen(game);
  },
});
