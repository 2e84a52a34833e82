import { Lookup } from "../src/content/lookup.ts";
import { phrase } from "../src/content/phrase.ts";
import type { Region, World } from "../src/content/world.ts";
import { action } from "../src/discord/action.ts";
import { defineAction, defineCommand } from "../src/discord/command.ts";
import { carried, flag, hidden, named, type OptionContext, required, text } from "../src/discord/options.ts";
import type { Screen } from "../src/discord/screen.ts";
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

const whereabouts = {
  mundo: named(
    ({ visit }) => visit.server.worlds,
    ({ visit }) => openWorlds(visit.server).map((entry) => ({ entry, note: entry.description })),
  ),
  regiao: named(regionsOnOffer),
};

/** The choices so far are kept in an offer: together they would not fit in a button. */
interface Choices {
  readonly name: string;
  readonly world?: string | undefined;
  readonly region?: string | undefined;
}

function askNext(visit: Visit, name: string, world: World | undefined, region: Region | undefined): Screen {
  const offer = openOffer(
    visit,
    "start",
    JSON.stringify({ name, world: world?.id, region: region?.id } satisfies Choices),
  );
  if (!world) return worldScreen(visit, name, offer, region);
  return region ? confirmationScreen(firstMorning(visit, { name, world, region }), offer) : regionScreen(offer, world);
}

export default defineCommand({
  name: "comecar",
  options: { nome: text, ...whereabouts, meuNome: hidden(flag), oferta: carried },
  run: (call, { nome, mundo, regiao, meuNome, oferta }) =>
    call.visit((visit) => {
      requireFreeSlot(visit);
      const earlier: Choices | undefined =
        oferta === undefined ? undefined : JSON.parse(readOffer(visit, "start", oferta));
      const given = meuNome ? call.request.displayName : (nome ?? earlier?.name);
      if (mundo) requireOpen(visit, mundo);
      if (given === undefined) return nameScreen(visit, call.request.displayName, { mundo, regiao });
      const name = cleanName(given);
      const startsAtOnce = mundo && regiao && !visit.manner.tapped && visit.account.saves.length === 0;
      return startsAtOnce
        ? welcomeScreen(startCampaign(visit, { name, world: mundo, region: regiao }))
        : askNext(visit, name, mundo, regiao);
    }),
});

export const typeName = defineAction({
  name: "comecar-nome",
  options: whereabouts,
  run: (_, chosen) => ({
    title: phrase("start.formTitle"),
    submit: action("comecar", chosen),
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
      return welcomeScreen(startCampaign(visit, { name: choices.name, world, region }));
    }),
});
