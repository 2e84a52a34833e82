import { logEntry } from "../../src/admin/log.ts";
import { phrase } from "../../src/content/phrase.ts";
import { barred, setBarred } from "../../src/services/account/admission.ts";
import { withPlayer } from "../../src/ui/admin/options.ts";
import { playerScreen } from "../../src/ui/admin/player.ts";
import { defineCommand } from "../../src/ui/command.ts";
import { flag, required, user } from "../../src/ui/options.ts";

export default defineCommand({
  name: "admin bloquear",
  admin: true,
  options: { jogador: required(user), bloqueado: flag },
  async run(call, { jogador, bloqueado }) {
    const { play } = call.bot;
    const before = await call.peek(jogador);
    const wanted = bloqueado ?? !barred.read(before.account);
    if (wanted === barred.read(before.account)) return playerScreen(before);
    const entry = logEntry(play, call.player, phrase(wanted ? "admin.log.barred" : "admin.log.readmitted"), jogador);
    return withPlayer(call, jogador, entry, (session) => {
      setBarred(session, wanted);
      return playerScreen(session, [phrase(wanted ? "admin.barred" : "admin.readmitted")]);
    });
  },
});
