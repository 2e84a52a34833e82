import { greetVillage } from "../src/services/valley/talk.ts";
import { defineAction } from "../src/ui/command.ts";
import { greetedScreen } from "../src/ui/village/greeting.ts";

export default defineAction({
  name: "cumprimentar",
  play: (game) => greetedScreen(game, greetVillage(game)),
});
