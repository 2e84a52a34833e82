import { Lookup } from "../src/content/lookup.ts";
import { phrase } from "../src/content/phrase.ts";
import type { Region } from "../src/content/world.ts";
import { action } from "../src/discord/action.ts";
import { defineAction, defineCommand } from "../src/discord/command.ts";
import { carried, flag, hidden, named, type OptionContext, required, text } from "../src/discord/options.ts";
import type { Screen } from "../src/discord/screen.ts";
import { START } from "../src/discord/screens/buttons.ts";
import {
  confirmationScreen,
  nameScreen,
  regionScreen,
  welcomeScreen,
  worldScreen,
} from "../src/discord/screens/start.ts";
import { firstMorning, requireFreeSlot, requireOpen, startCampaign } from "../src/services/account/campaigns.ts";
import { cleanName, MAX_NAME_LENGTH } from "../src/services/account/names.ts";
import { openOffer, readOffer, takeOffer } from "../src/services/account/offers.ts";
import type { Visit } from "../src/services/game.ts";
import { refuse } from "../src/services/refusal.ts";
import { openWorlds } from "../src/services/server.ts";

function regionsOnOffer({ visit, given }: OptionContext): Lookup<Region> {
  const world = visit.server.worlds.find(String(given.mundo ?? ""));
  return world?.regions ?? new Lookup(openWorlds(visit.server).flatMap((each) => each.regions.all));
}

/** The choices so far are kept in an offer: together they would not fit in a button. */
interface Choices {
  readonly name?: string | undefined;
  readonly world?: string | undefined;
  readonly region?: string | undefined;
}

function askNext(visit: Visit, choices: Choices, displayName: string): Screen {
  const offer = openOffer(visit, "start", JSON.stringify(choices));
  const { name } = choices;
  const world = visit.server.worlds.get(choices.world ?? "");
  const region = world?.regions.get(choices.region ?? "");
  if (name === undefined) return nameScreen(visit, displayName, offer);
  if (!world) return worldScreen(visit, name, offer);
  return region ? confirmationScreen(firstMorning(visit, { name, world, region }), offer) : regionScreen(offer, world);
}

export default defineCommand({
  name: "comecar",
  options: {
    nome: text,
    mundo: named(
      ({ visit }) => visit.server.worlds,
      ({ visit }) => openWorlds(visit.server).map((entry) => ({ entry, note: entry.description })),
    ),
    regiao: named(regionsOnOffer),
    meuNome: hidden(flag),
    oferta: carried,
  },
  back: START,
  run: (call, { nome, mundo, regiao, meuNome, oferta }) =>
    call.visit((visit) => {
      const { displayName } = call.request;
      requireFreeSlot(visit);
      if (mundo) requireOpen(visit, mundo);
      const earlier: Choices = oferta === undefined ? {} : JSON.parse(readOffer(visit, "start", oferta));
      const given = meuNome ? displayName : nome;
      const name = given === undefined ? earlier.name : cleanName(given);
      if (name && mundo && regiao && visit.account.saves.length === 0) {
        return welcomeScreen(startCampaign(visit, { name, world: mundo, region: regiao }));
      }
      return askNext(
        visit,
        { name, world: mundo?.id ?? earlier.world, region: regiao?.id ?? earlier.region },
        displayName,
      );
    }),
});

export const typeName = defineAction({
  name: "comecar-nome",
  options: { oferta: required(carried) },
  run: (_, { oferta }) => ({
    title: phrase("start.formTitle"),
    submit: action("comecar", { oferta }),
    inputs: [{ name: "nome", label: phrase("start.formLabel"), maxLength: MAX_NAME_LENGTH }],
  }),
});

export const confirm = defineAction({
  name: "comecar-confirmar",
  options: { oferta: required(carried) },
  run: (call, { oferta }) =>
    call.visit((visit) => {
      const choices: Choices = JSON.parse(takeOffer(visit, "start", oferta));
      const world = visit.server.worlds.get(choices.world ?? "") ?? refuse("offerClosed");
      const region = world.regions.get(choices.region ?? "") ?? refuse("offerClosed");
      return welcomeScreen(startCampaign(visit, { name: choices.name ?? "", world, region }));
    }),
});
