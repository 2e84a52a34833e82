import { phrase } from "../src/content/phrase.ts";
import { type Game, requireGame } from "../src/services/kernel/game.ts";
import { doFavour, FAVOURS, leaveNote, requireAnotherFarm } from "../src/services/neighbours/favours.ts";
import { NOTES } from "../src/services/neighbours/guestbook.ts";
import { hasSettledIn, requireNeighbour, requireServer } from "../src/services/together/company.ts";
import type { Call } from "../src/ui/call.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { VISIT, visitScreen, whoToVisitScreen } from "../src/ui/neighbours/visit.ts";
import { flag, hidden, keyword, required, user } from "../src/ui/options.ts";
import type { Screen } from "../src/ui/screen.ts";

async function visit(call: Call, userId: string | undefined, isIndoors = false): Promise<Screen> {
  const session = await call.peek();
  requireServer(session);
  if (!userId) return whoToVisitScreen(session);
  return visitScreen(session, requireNeighbour(await call.peek(userId)), isIndoors);
}

export default defineCommand({
  name: "visitar",
  onUser: phrase("onUser.visitar"),
  options: { jogador: user, cabana: hidden(flag) },
  shortcut: { ...VISIT, order: 72, shown: hasSettledIn },
  back: VISIT,
  run: (call, { jogador, cabana }) => visit(call, jogador, cabana),
});

export const fromPost = defineAction({
  name: "passar",
  forAnybody: true,
  options: { jogador: required(user) },
  run: (call, { jogador }) => visit(call, jogador),
});

/** Runs a rule on the caller's farm and a neighbour's, in one commit. */
function callOn(call: Call, userId: string, rule: (guest: Game, host: Game) => void): Promise<Screen> {
  requireAnotherFarm(call.player, userId);
  return call.together([userId], (mine, theirs) => {
    const guest = requireGame(mine);
    const host = requireNeighbour(theirs);
    rule(guest, host);
    return visitScreen(guest, host, false);
  });
}

export const lendHand = defineAction({
  name: "visita-favor",
  options: { jogador: required(user), favor: required(keyword(FAVOURS, (id) => `neighbours.favour.${id}`)) },
  back: VISIT,
  run: (call, { jogador, favor }) => callOn(call, jogador, (guest, host) => doFavour(guest, host, favor.id)),
});

export const pinNote = defineAction({
  name: "visita-recado",
  options: { jogador: required(user), recado: required(keyword(NOTES, (id) => `neighbours.note.${id}`)) },
  back: VISIT,
  run: (call, { jogador, recado }) => callOn(call, jogador, (guest, host) => leaveNote(guest, host, recado.id)),
});
