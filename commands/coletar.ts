import { defineCommand } from "../src/discord/command.ts";
import { findOptions, playFind } from "../src/discord/screens/finds.ts";

export default defineCommand({
  name: "coletar",
  options: findOptions("coleta"),
  play: (game, args) => playFind(game, "coleta", args),
});
