import { defineCommand } from "../src/ui/command.ts";
import { findOptions, playFind } from "../src/ui/finds/finds.ts";

export default defineCommand({
  name: "minerar",
  options: findOptions("mineracao"),
  play: (game, args) => playFind(game, "mineracao", args),
});
