import { careForAll, renameCompanion, requireCompanion } from "../src/services/home/company.ts";
import { adopt } from "../src/services/home/pets.ts";
import { defineAction } from "../src/ui/command.ts";
import { animalNameForm, companyScreen, pageWith } from "../src/ui/home/company.ts";
import { hiddenNumber, inWorld, required, text } from "../src/ui/options.ts";

export default defineAction({
  name: "bichos",
  options: { pagina: hiddenNumber },
  play: (game, { pagina }) => companyScreen(game, pagina),
});

export const keep = defineAction({
  name: "adotar",
  options: { bicho: required(inWorld("pets")) },
  play(game, { bicho }) {
    adopt(game, bicho);
    return companyScreen(game);
  },
});

export const care = defineAction({
  name: "cuidar",
  play(game) {
    careForAll(game);
    return companyScreen(game);
  },
});

export const askName = defineAction({
  name: "bicho-nome",
  options: { bicho: required(text) },
  play: (game, { bicho }) => animalNameForm(requireCompanion(game, bicho)),
});

export const giveName = defineAction({
  name: "bicho-batizar",
  options: { bicho: required(text), nome: text },
  play(game, { bicho, nome }) {
    renameCompanion(game, bicho, nome ?? "");
    return companyScreen(game, pageWith(game, bicho));
  },
});
