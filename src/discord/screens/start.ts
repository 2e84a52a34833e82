// The steps from /comecar to the first morning.
import { md, type Param, phrase } from "../../content/phrase.ts";
import type { Region, World } from "../../content/world.ts";
import { preferences } from "../../services/account/preferences.ts";
import { stacks } from "../../services/farm/inventory.ts";
import { regionOf } from "../../services/farm/whereabouts.ts";
import type { Game, Visit } from "../../services/game.ts";
import { openWorlds } from "../../services/server.ts";
import { action } from "../action.ts";
import type { Screen } from "../screen.ts";
import { button, cancelButton, PANEL } from "./buttons.ts";
import { guideField, nextGoalButton } from "./guide.ts";
import { choiceOf } from "./picker.ts";
import { sitePicture } from "./scenes.ts";
import { statusLines } from "./status.ts";

function alongsideOthers({ account }: Visit): Param | false {
  return account.saves.length > 0 && md`-# ${phrase("start.anotherCampaign", { count: account.saves.length })}`;
}

export function nameScreen(visit: Visit, displayName: string, offer: number): Screen {
  return {
    title: phrase("start.title"),
    lines: [phrase("start.askName"), alongsideOthers(visit)],
    rows: [
      [
        button(
          "🙋",
          phrase("start.useName", { name: displayName }),
          action("comecar", { oferta: offer, meuNome: true }),
          "primary",
        ),
        button("✏️", phrase("start.typeName"), action("comecar-nome", { oferta: offer })),
      ],
    ],
  };
}

function describedChoices(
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

export function worldScreen(visit: Visit, name: string, offer: number): Screen {
  const worlds = openWorlds(visit.server);
  return describedChoices(
    phrase(worlds.length > 0 ? "start.askWorld" : "start.noWorlds", { name }),
    offer,
    worlds,
    "mundo",
  );
}

export function regionScreen(offer: number, world: World): Screen {
  return describedChoices(phrase("start.askRegion", { world }), offer, world.regions.all, "regiao");
}

/** `preview` is the first morning as it would be. */
export function confirmationScreen(preview: Game, offer: number): Screen {
  const { save, world } = preview;
  return {
    title: phrase("start.title"),
    lines: [
      phrase("start.confirm", { name: save.name, world, region: regionOf(preview) }),
      alongsideOthers(preview),
      "",
      ...statusLines(preview),
    ],
    fields: [{ name: phrase("start.kit"), lines: stacks(preview, world.kit.items) }],
    rows: [
      [
        button("🌱", phrase("start.begin"), action("comecar-confirmar", { oferta: offer }), "success"),
        cancelButton(offer),
      ],
    ],
  };
}

export function welcomeScreen(game: Game): Screen {
  const offerDms = preferences.read(game.account).dmLanguage === null;
  return {
    title: phrase("start.welcome"),
    tone: "good",
    lines: [
      ...game.events,
      phrase("start.clockHint"),
      offerDms && md`-# ${phrase("start.dmHint")}`,
      "",
      ...statusLines(game),
    ],
    fields: [guideField(game)],
    picture: sitePicture(game),
    rows: [
      [nextGoalButton(game), PANEL],
      [
        offerDms && button("🔔", phrase("preferences.dmsOn"), action("preferencias", { avisos: true })),
        button("⏭️", phrase("guide.skip"), action("guia", { pular: true })),
      ],
    ],
  };
}
