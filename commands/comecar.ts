import { Lookup } from "../src/content/lookup.ts";
import type { Region } from "../src/content/world.ts";
import { advanceSetup, confirmSetup } from "../src/services/account/setup.ts";
import { activeGame } from "../src/services/kernel/game.ts";
import { openWorlds } from "../src/services/kernel/server.ts";
import { nameForm, setupScreen, welcomeScreen } from "../src/ui/account/start.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { START } from "../src/ui/common/buttons.ts";
import { flag, hidden, hiddenNumber, named, type OptionContext, required, text } from "../src/ui/options.ts";
import { panelScreen } from "../src/ui/panel/panel.ts";

function regionsOnOffer({ session, given }: OptionContext): Lookup<Region> {
  const world = session.server.worlds.find(String(given.mundo ?? ""));
  return world?.regions ?? new Lookup(openWorlds(session.server).flatMap((each) => each.regions.all));
}

export default defineCommand({
  name: "comecar",
  options: {
    nome: text,
    mundo: named(
      ({ session }) => session.server.worlds,
      ({ session }) => openWorlds(session.server).map((entry) => ({ entry, note: entry.description })),
    ),
    regiao: named(regionsOnOffer),
    meuNome: hidden(flag),
    oferta: hiddenNumber,
  },
  back: START,
  run: (call, { nome, mundo, regiao, meuNome, oferta }) =>
    call.transact((session) => {
      const { displayName } = call.request;
      const setup = advanceSetup(session, { name: meuNome ? displayName : nome, world: mundo, region: regiao }, oferta);
      return setupScreen(session, setup, displayName);
    }),
});

export const fromPost = defineAction({
  name: "participar",
  forAnybody: true,
  run: (call) =>
    call.transact((session) => {
      const game = activeGame(session);
      return game ? panelScreen(game) : setupScreen(session, advanceSetup(session, {}), call.request.displayName);
    }),
});

export const typeName = defineAction({
  name: "comecar-nome",
  options: { oferta: required(hiddenNumber) },
  run: (_, { oferta }) => nameForm(oferta),
});

export const confirm = defineAction({
  name: "comecar-confirmar",
  options: { oferta: required(hiddenNumber) },
  run: (call, { oferta }) => call.transact((session) => welcomeScreen(confirmSetup(session, oferta))),
});
