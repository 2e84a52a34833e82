import { md, phrase } from "../../content/phrase.ts";
import { TRAIT_CHOICES, TRAITS, type Trait } from "../../content/traits.ts";
import { MAX_NAME_LENGTH } from "../../services/account/names.ts";
import { chosenTrait, farmerLook, farmNameOf } from "../../services/home/identity.ts";
import type { Game } from "../../services/kernel/game.ts";
import { action } from "../action.ts";
import { backTo, button } from "../common/buttons.ts";
import { type Button, type Form, form, type Screen } from "../screen.ts";
import { farmTitle } from "./title.ts";

export const LOOK = button("🪞", phrase("look.button"), action("visual"));

type TraitChoice = (typeof TRAIT_CHOICES)[Trait][number];

function traitButton(traco: Trait, isOpen: boolean): Button {
  return button(undefined, phrase(`look.trait.${traco}`), action("visual", { traco }), isOpen ? "primary" : undefined);
}

export function lookScreen(game: Game, trait: Trait): Screen {
  const choices: readonly TraitChoice[] = TRAIT_CHOICES[trait];
  const chosen = choices.indexOf(chosenTrait(game, trait) as TraitChoice);
  const traitName = phrase(`look.trait.${trait}`);
  return {
    title: md`🪞 ${game.save.name}`,
    lines: [md`🌾 ${farmTitle(game.save)}`, md`-# ${phrase("look.hint")}`],
    picture: {
      alt: phrase("look.alt", { trait: traitName, count: choices.length, chosen: chosen + 1 }),
      scene: () => ({ kind: "looks", options: choices.map((choice) => farmerLook(game, { [trait]: choice })), chosen }),
    },
    rows: [
      {
        placeholder: phrase("look.prompt", { trait: traitName }),
        choices: choices.map((choice, index) => ({
          label: md`${index + 1}. ${phrase(`look.choice.${choice}`)}`,
          emoji: index === chosen ? "✅" : undefined,
          action: action("visual", { traco: trait, escolha: choice }),
        })),
      },
      TRAITS.map((each) => traitButton(each, each === trait)),
      [backTo(action("fazenda")), button("✏️", phrase("look.nameFarm"), action("fazenda-nome"))],
    ],
  };
}

export function farmNameForm({ save }: Game): Form {
  const label = phrase("look.nameLabel");
  return form({
    title: phrase("look.nameFarm"),
    submit: action("fazenda-batizar"),
    inputs: [{ name: "nome", label, maxLength: MAX_NAME_LENGTH, value: farmNameOf(save), optional: true }],
  });
}
