// The steps from /comecar to the first morning.

import { md, type Param, phrase } from "../../content/phrase.ts";
import type { Region, World } from "../../content/world.ts";
import { MAX_NAME_LENGTH } from "../../services/account/names.ts";
import { preferences } from "../../services/account/preferences.ts";
import type { PendingSetup } from "../../services/account/setup.ts";
import type { Game, Session } from "../../services/kernel/game.ts";
import { stacks } from "../../services/kernel/inventory.ts";
import { openWorlds } from "../../services/kernel/server.ts";
import { regionOf } from "../../services/kernel/whereabouts.ts";
import { action } from "../action.ts";
import { button, cancelButton, PANEL } from "../common/buttons.ts";
import { choiceOf } from "../common/picker.ts";
import { sitePicture } from "../common/scenes.ts";
import { dotted, statusFooter } from "../common/status.ts";
import { guideField, nextGoalButton } from "../panel/guide.ts";
import { type Form, form, type Screen } from "../screen.ts";

function alongsideOthers({ account }: Session): Param | false {
  return account.saves.length > 0 && md`-# ${phrase("start.anotherCampaign", { count: account.saves.length })}`;
}

/** Asks for the first thing that is still to choose, or welcomes a campaign that has begun. */
export function setupScreen(session: Session, setup: Game | PendingSetup, displayName: string): Screen {
  if ("save" in setup) return welcomeScreen(setup);
  const { name, world, preview, offer } = setup;
  if (preview) return confirmationScreen(preview, offer);
  if (name === undefined) return nameScreen(session, displayName, offer);
  if (world) return choiceScreen(phrase("start.askRegion", { world }), offer, world.regions.all, "regiao");
  const worlds = openWorlds(session.server);
  const question = phrase(worlds.length > 0 ? "start.askWorld" : "start.noWorlds", { name });
  return choiceScreen(question, offer, worlds, "mundo");
}

export function nameForm(offer: number): Form {
  return form({
    title: phrase("start.formTitle"),
    submit: action("comecar", { oferta: offer }),
    inputs: [{ name: "nome", label: phrase("start.formLabel"), maxLength: MAX_NAME_LENGTH }],
  });
}

function nameScreen(session: Session, displayName: string, offer: number): Screen {
  const useName = action("comecar", { oferta: offer, meuNome: true });
  return {
    title: phrase("start.title"),
    lines: [phrase("start.askName"), alongsideOthers(session)],
    rows: [
      [
        button("🙋", phrase("start.useName", { name: displayName }), useName, "primary"),
        button("✏️", phrase("start.typeName"), action("comecar-nome", { oferta: offer })),
      ],
      [cancelButton(offer)],
    ],
  };
}

function choiceScreen(
  question: Param,
  offer: number,
  options: readonly (World | Region)[],
  argument: "mundo" | "regiao",
): Screen {
  return {
    title: phrase("start.title"),
    lines: [question],
    fields: options.map((option) => ({ name: option, lines: [option.description] })),
    rows: [
      {
        placeholder: phrase("start.choose"),
        choices: options.map((entry) =>
          choiceOf({ entry, note: entry.description }, action("comecar", { oferta: offer, [argument]: entry })),
        ),
      },
      [cancelButton(offer)],
    ],
  };
}

function confirmationScreen(preview: Game, offer: number): Screen {
  const { save, world } = preview;
  return {
    title: phrase("start.title"),
    lines: [
      phrase("start.confirm", { name: save.name, world, region: regionOf(preview) }),
      alongsideOthers(preview),
      ...statusFooter(preview),
    ],
    fields: [{ name: phrase("start.kit"), lines: [dotted(...stacks(preview, world.kit.items))] }],
    rows: [
      [button("🌱", phrase("start.begin"), action("comecar-confirmar", { oferta: offer }), "success")],
      [cancelButton(offer)],
    ],
  };
}

export function welcomeScreen(game: Game): Screen {
  const offerDms = preferences.read(game.account).dmLanguage === null;
  return {
    title: phrase("start.welcome"),
    tone: "good",
    lines: [...game.events, md`-# ${phrase("start.clockHint")}`, offerDms && md`-# ${phrase("start.dmHint")}`],
    fields: [guideField(game)],
    picture: sitePicture(game),
    rows: [
      [nextGoalButton(game), button("⏭️", phrase("guide.skip"), action("guia", { pular: true }))],
      [PANEL, offerDms && button("🔔", phrase("preferences.dmsOn"), action("preferencias", { avisos: true }))],
    ],
  };
}
