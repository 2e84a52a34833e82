import { md, type Param, phrase } from "../../content/phrase.ts";
import { spriteOf } from "../../content/sprites.ts";
import { type Companion, companions, MAX_ANIMAL_NAME_LENGTH, MOST_HEARTS } from "../../services/home/company.ts";
import { type Pet, petOf, strays } from "../../services/home/pets.ts";
import type { Game } from "../../services/kernel/game.ts";
import { action, walking } from "../action.ts";
import { button, homeRow } from "../common/buttons.ts";
import { pageOf } from "../common/paging.ts";
import { farmPicture } from "../common/scenes.ts";
import { statusFooter } from "../common/status.ts";
import { feedButton } from "../farm/animals.ts";
import { type Form, form, type Picture, type Screen } from "../screen.ts";

const COMPANIONS_A_PAGE = 8;
const MAX_STRAYS = 4;

export const ANIMALS = button("🐾", phrase("animals.title"), action("animais"));

function companionLine({ kind, name, hearts }: Companion): Param {
  return md`${kind.emoji} **${name}** · ❤️ ${hearts}/${MOST_HEARTS}`;
}

function petPicture(pet: Pet): Picture {
  return { alt: pet.name, small: true, scene: () => ({ kind: "portrait", person: spriteOf(pet), mood: "happy" }) };
}

const BUY_ANIMAL = button("🛒", phrase("company.buy"), action("animais", { loja: true }));

export function straysScreen(game: Game): Screen {
  const waiting = strays(game).slice(0, MAX_STRAYS);
  return {
    title: md`🐾 ${phrase("company.atTheDoor")}`,
    lines: waiting.map((pet) => md`**${pet}** · ${pet.description}`),
    picture: farmPicture(game),
    rows: [
      {
        placeholder: phrase("company.keep"),
        choices: waiting.map((pet) => ({ label: pet, emoji: pet.emoji, action: action("adotar", { bicho: pet }) })),
      },
      [companions(game).length > 0 ? button("🐔", phrase("company.herd"), action("bichos")) : BUY_ANIMAL],
      homeRow(game),
    ],
  };
}

export function companyScreen(game: Game, wantedPage?: number): Screen {
  const all = companions(game);
  const page = pageOf(all, COMPANIONS_A_PAGE, wantedPage, action("bichos"));
  const pet = petOf(game);
  const care = button("💞", phrase("company.care"), walking("cuidar"), "primary");
  return {
    title: md`🐾 ${phrase("animals.title")}`,
    lines: [
      ...game.events,
      ...page.shown.map(companionLine),
      game.events.length === 0 && md`-# ${phrase("company.hint")}`,
      ...statusFooter(game),
    ],
    picture: pet && all.length === 1 && petPicture(pet),
    rows: [
      [{ ...care, disabled: all.every(({ isCaredFor }) => isCaredFor) }, feedButton(game), BUY_ANIMAL],
      {
        placeholder: phrase("company.rename"),
        choices: page.shown.map(({ id, kind, name }) => ({
          label: md`${name}`,
          emoji: kind.emoji,
          note: kind.name,
          action: action("bicho-nome", { bicho: id }),
        })),
      },
      page.buttons,
      homeRow(game),
    ],
  };
}

export function pageWith(game: Game, companionId: string): number {
  return Math.floor(companions(game).findIndex(({ id }) => id === companionId) / COMPANIONS_A_PAGE);
}

export function animalNameForm({ id, name }: Companion): Form {
  const value = typeof name === "string" ? name : undefined;
  return form({
    title: phrase("company.nameTitle", { name }),
    submit: action("bicho-batizar", { bicho: id }),
    inputs: [{ name: "nome", label: phrase("company.nameLabel"), maxLength: MAX_ANIMAL_NAME_LENGTH, value }],
  });
}
