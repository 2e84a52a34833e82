import { Lookup } from "../src/content/lookup.ts";
import { phrase } from "../src/content/phrase.ts";
import type { Region } from "../src/content/world.ts";
import { firstMorning, requireFreeSlot, requireOpen, startCampaign } from "../src/services/account/campaigns.ts";
import { cleanName, MAX_NAME_LENGTH } from "../src/services/account/names.ts";
import { openOffer, readOffer, takeOffer } from "../src/services/account/offers.ts";
import type { Session } from "../src/services/kernel/game.ts";
import { refuse } from "../src/services/kernel/refusal.ts";
import { openWorlds } from "../src/services/kernel/server.ts";
import { confirmationScreen, nameScreen, regionScreen, welcomeScreen, worldScreen } from "../src/ui/account/start.ts";
import { action } from "../src/ui/action.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { START } from "../src/ui/common/buttons.ts";
import { flag, hidden, hiddenNumber, named, type OptionContext, required, text } from "../src/ui/options.ts";
import type { Screen } from "../src/ui/screen.ts";
import { form } from "../src/ui/screen.ts";

function regionsOnOffer({ session, given }: OptionContext): Lookup<Region> {
  const world = session.server.worlds.find(String(given.mundo ?? ""));
  return world?.regions ?? new Lookup(openWorlds(session.server).flatMap((each) => each.regions.all));
}

/** The choices so far are kept in an offer: together they would not fit in a button. */
interface Choices {
  readonly name?: string | undefined;
  readonly world?: string | undefined;
  readonly region?: string | undefined;
}

function askNext(session: Session, choices: Choices, displayName: string): Screen {
  const offer = openOffer(session, "start", JSON.stringify(choices));
  const { name } = choices;
  const world = session.server.worlds.get(choices.world ?? "");
  const region = world?.regions.get(choices.region ?? "");
  if (name === undefined) return nameScreen(session, displayName, offer);
  if (!world) return worldScreen(session, name, offer);
  return region
    ? confirmationScreen(firstMorning(session, { name, world, region }), offer)
    : regionScreen(offer, world);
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
      requireFreeSlot(session);
      if (mundo) requireOpen(session, mundo);
      const earlier: Choices = oferta === undefined ? {} : JSON.parse(readOffer(session, "start", oferta));
      const given = meuNome ? displayName : nome;
      const name = given === undefined ? earlier.name : cleanName(given);
      if (name && mundo && regiao && session.account.saves.length === 0) {
        return welcomeScreen(startCampaign(session, { name, world: mundo, region: regiao }));
      }
      return askNext(
        session,
        { name, world: mundo?.id ?? earlier.world, region: regiao?.id ?? earlier.region },
        displayName,
      );
    }),
});

export const typeName = defineAction({
  name: "comecar-nome",
  options: { oferta: required(hiddenNumber) },
  run: (_, { oferta }) =>
    form({
      title: phrase("start.formTitle"),
      submit: action("comecar", { oferta }),
      inputs: [{ name: "nome", label: phrase("start.formLabel"), maxLength: MAX_NAME_LENGTH }],
    }),
});

export const confirm = defineAction({
  name: "comecar-confirmar",
  options: { oferta: required(hiddenNumber) },
  run: (call, { oferta }) =>
    call.transact((session) => {
      const choices: Choices = JSON.parse(takeOffer(session, "start", oferta));
      const world = session.server.worlds.get(choices.world ?? "") ?? refuse("offerClosed");
      const region = world.regions.get(choices.region ?? "") ?? refuse("offerClosed");
      return welcomeScreen(startCampaign(session, { name: choices.name ?? "", world, region }));
    }),
});
