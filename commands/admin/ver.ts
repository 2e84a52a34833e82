import { playerScreen } from "../../src/ui/admin/player.ts";
import { defineCommand } from "../../src/ui/command.ts";
import { required, user } from "../../src/ui/options.ts";

export default defineCommand({
  name: "admin ver",
  admin: true,
  options: { jogador: required(user) },
  run: async (call, { jogador }) => playerScreen(await call.peek(jogador)),
});
