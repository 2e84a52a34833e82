import { phrase } from "../../src/content/phrase.ts";
import { withPlayer } from "../../src/discord/admin.ts";
import { defineCommand } from "../../src/discord/command.ts";
import { flag, required, user } from "../../src/discord/options.ts";
import { playerScreen } from "../../src/discord/screens/admin/player.ts";
import { logEntry } from "../../src/play/admin-log.ts";
import { barred, setBarred } from "../../src/services/account/admission.ts";

export default defineCommand({
  name: "admin bloquear",
  admin: true,
  options: { jogador: required(user), bloqueado: flag },
  async run(call, { jogador, bloqueado }) {
    const { play } = call.bot;
    const before = await play.peek(call.keyOf(jogador));
    const wanted = bloqueado ?? !barred.read(before.account);
    if (wanted === barred.read(before.account)) return playerScreen(before);
    const entry = logEntry(play, call.player, phrase(wanted ? "admin.log.barred" : "admin.log.readmitted"), jogador);
    return withPlayer(call, jogador, entry, (visit) => {
      setBarred(visit, wanted);
      return playerScreen(visit, [phrase(wanted ? "admin.barred" : "admin.readmitted")]);
    });
  },
});
