import { defineCommand } from "../../src/discord/command.ts";
import { required, user } from "../../src/discord/options.ts";
import { playerScreen } from "../../src/discord/screens/admin/player.ts";

export default defineCommand({
  name: "admin ver",
  admin: true,
  options: { jogador: required(user) },
  run: async (call, { jogador }) => playerScreen(await call.bot.play.peek(call.keyOf(jogador))),
});
