import { changePreferences, LANGUAGE_CHOICES } from "../src/services/account/preferences.ts";
import { setPostsFeats } from "../src/services/feats/feats.ts";
import { preferencesScreen } from "../src/ui/account/preferences.ts";
import { defineCommand } from "../src/ui/command.ts";
import { flag, keyword } from "../src/ui/options.ts";

export default defineCommand({
  name: "preferencias",
  always: true,
  options: {
    idioma: keyword(LANGUAGE_CHOICES, (choice) => `preferences.languages.${choice}`),
    publico: flag,
    avisos: flag,
    feitos: flag,
  },
  run: (call, { idioma, publico, avisos, feitos }) =>
    call.transact((session) => {
      const changes = { language: idioma?.id, publicReplies: publico, dms: avisos };
      changePreferences(session.account, changes, call.request.language);
      if (feitos !== undefined) setPostsFeats(session, feitos);
      return preferencesScreen(session);
    }),
});
