import { defineCommand } from "../src/ui/command.ts";
import { findOptions, playFind } from "../src/ui/finds/finds.ts";

export default defineCommand({
  name: "pescar",
  options: findOptions("pesca"),
  play: (game, args) => playFind(game, "pesca", args),
});
