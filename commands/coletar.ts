import { defineCommand } from "../src/ui/command.ts";
import { findOptions, playFind } from "../src/ui/finds/finds.ts";

export default defineCommand({
  name: "coletar",
  options: findOptions("coleta"),
  play: (game, args) => playFind(game, "coleta", args),
});
