import { hasKeepsakesToShow } from "../src/services/album/album.ts";
import { requireOn } from "../src/services/kernel/switches.ts";
import { ALBUM, albumScreen } from "../src/ui/album/album.ts";
import { defineCommand } from "../src/ui/command.ts";
import { hiddenNumber } from "../src/ui/options.ts";

export default defineCommand({
  name: "album",
  options: { pagina: hiddenNumber },
  shortcut: { ...ALBUM, order: 57, shown: hasKeepsakesToShow },
  run: (call, { pagina }) =>
    call.transact((session) => {
      requireOn(session, "album");
      return albumScreen(session, pagina);
    }),
});
