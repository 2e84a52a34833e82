import { defineCommand } from "../src/discord/command.ts";
import { findOptions, playFind } from "../src/discord/screens/finds.ts";

export default defineCommand({
  name: "pescar",
  options: findOptions("pesca"),
  play: (game, args) => playFind(game, "pesca", args),
});
