import { phrase } from "../src/content/phrase.ts";
import { preferences } from "../src/services/account/preferences.ts";
import type { Session } from "../src/services/kernel/game.ts";
import { action } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { button, PANEL, START } from "../src/ui/common/buttons.ts";
import { flag, keyword } from "../src/ui/options.ts";
import type { Screen } from "../src/ui/screen.ts";

const LANGUAGE_CHOICES = ["auto", "pt", "en"] as const;

function preferencesScreen({ account }: Session): Screen {
  const { language, publicReplies, dmLanguage } = preferences.read(account);
  const chosen = language ?? "auto";
  const wantsDms = dmLanguage !== null;
  return {
    title: phrase("preferences.title"),
    audience: "private",
    lines: [
      phrase("preferences.language", { language: phrase(`preferences.languages.${chosen}`) }),
      phrase(publicReplies ? "preferences.isPublic" : "preferences.isPrivate"),
      phrase(wantsDms ? "preferences.hasDms" : "preferences.hasNoDms"),
    ],
    rows: [
      LANGUAGE_CHOICES.map((idioma) =>
        button(
          undefined,
          phrase(`preferences.languages.${idioma}`),
          action("preferencias", { idioma }),
          idioma === chosen ? "primary" : "secondary",
        ),
      ),
      [
        button(
          publicReplies ? "🔒" : "📣",
          phrase(publicReplies ? "preferences.makePrivate" : "preferences.makePublic"),
          action("preferencias", { publico: !publicReplies }),
        ),
        button(
          wantsDms ? "🔕" : "🔔",
          phrase(wantsDms ? "preferences.dmsOff" : "preferences.dmsOn"),
          action("preferencias", { avisos: !wantsDms }),
        ),
      ],
      [account.saves.length > 0 ? PANEL : START],
    ],
  };
}

export default defineCommand({
  name: "preferencias",
  always: true,
  options: {
    idioma: keyword(LANGUAGE_CHOICES, (choice) => `preferences.languages.${choice}`),
    publico: flag,
    avisos: flag,
  },
  run: (call, { idioma, publico, avisos }) =>
    call.transact((session) => {
      const old = preferences.read(session.account);
      if (idioma || publico !== undefined || avisos !== undefined) {
        preferences.write(session.account, {
          language: idioma ? (idioma.id === "auto" ? null : idioma.id) : old.language,
          publicReplies: publico ?? old.publicReplies,
          dmLanguage: (avisos ?? old.dmLanguage !== null) ? call.request.language : null,
        });
      }
      return preferencesScreen(session);
    }),
});
