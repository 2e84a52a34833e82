import { md, phrase } from "../../content/phrase.ts";
import { LANGUAGE_CHOICES, preferences } from "../../services/account/preferences.ts";
import { postsFeats } from "../../services/feats/feats.ts";
import type { Session } from "../../services/kernel/game.ts";
import { isOnInServer } from "../../services/together/company.ts";
import { action } from "../action.ts";
import { button, panelOrStart } from "../common/buttons.ts";
import type { Screen } from "../screen.ts";

export function preferencesScreen(session: Session): Screen {
  const { language, publicReplies, dmLanguage } = preferences.read(session.account);
  const chosen = language ?? "auto";
  const wantsDms = dmLanguage !== null;
  const languageButtons = LANGUAGE_CHOICES.map((idioma) => {
    const style = idioma === chosen ? "primary" : "secondary";
    return button(undefined, phrase(`preferences.languages.${idioma}`), action("preferencias", { idioma }), style);
  });
  const privacyButton = publicReplies
    ? button("🔒", phrase("preferences.makePrivate"), action("preferencias", { publico: false }))
    : button("📣", phrase("preferences.makePublic"), action("preferencias", { publico: true }));
  const dmButton = wantsDms
    ? button("🔕", phrase("preferences.dmsOff"), action("preferencias", { avisos: false }))
    : button("🔔", phrase("preferences.dmsOn"), action("preferencias", { avisos: true }));
  const hasFeats = isOnInServer(session, "feats");
  const featsButton = postsFeats(session)
    ? button("🤫", phrase("preferences.featsOff"), action("preferencias", { feitos: false }))
    : button("⭐", phrase("preferences.featsOn"), action("preferencias", { feitos: true }));
  return {
    title: md`⚙️ ${phrase("preferences.title")}`,
    audience: "private",
    lines: [
      phrase("preferences.language", { language: phrase(`preferences.languages.${chosen}`) }),
      phrase(publicReplies ? "preferences.isPublic" : "preferences.isPrivate"),
      phrase(wantsDms ? "preferences.hasDms" : "preferences.hasNoDms"),
      hasFeats && phrase(postsFeats(session) ? "preferences.postsFeats" : "preferences.keepsFeats"),
    ],
    rows: [languageButtons, [privacyButton, dmButton, hasFeats && featsButton], [panelOrStart(session)]],
  };
}
