import { TRAITS } from "../src/content/traits.ts";
import { chooseLook, nameFarm } from "../src/services/home/identity.ts";
import { defineAction } from "../src/ui/command.ts";
import { ownFarmScreen } from "../src/ui/farm/farm.ts";
import { farmNameForm, lookScreen } from "../src/ui/home/look.ts";
import { keyword, text } from "../src/ui/options.ts";

export default defineAction({
  name: "visual",
  options: { traco: keyword(TRAITS, (trait) => `look.trait.${trait}`), escolha: text },
  play(game, { traco, escolha }) {
    const trait = traco?.id ?? "skin";
    if (escolha) chooseLook(game, trait, escolha);
    return lookScreen(game, trait);
  },
});

export const askName = defineAction({ name: "fazenda-nome", play: farmNameForm });

export const giveName = defineAction({
  name: "fazenda-batizar",
  options: { nome: text },
  play(game, { nome }) {
    nameFarm(game, nome ?? "");
    return ownFarmScreen(game);
  },
});
