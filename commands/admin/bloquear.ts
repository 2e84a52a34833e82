import { setBar } from "../../src/admin/players.ts";
import { playerScreen } from "../../src/ui/admin/player.ts";
import { defineCommand } from "../../src/ui/command.ts";
import { flag, required, user } from "../../src/ui/options.ts";

export default defineCommand({
  name: "admin bloquear",
  admin: true,
  options: { jogador: required(user), bloqueado: flag },
  async run(call, { jogador, bloqueado }) {
    const { theirs, hasChanged } = await setBar(call, jogador, bloqueado);
    return playerScreen(theirs, { hasBarChanged: hasChanged });
  },
});
