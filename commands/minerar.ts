import { defineCommand } from "../src/discord/command.ts";
import { findOptions, playFind } from "../src/discord/screens/finds.ts";

export default defineCommand({
  name: "minerar",
  options: findOptions("mineracao"),
  play: (game, args) => playFind(game, "mineracao", args),
});
