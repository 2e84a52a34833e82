import { phrase } from "../../content/phrase.ts";
import { benches } from "../../services/farm/greenhouse.ts";
import { plantedTrees } from "../../services/farm/orchard.ts";
import type { Game } from "../../services/kernel/game.ts";
import { groveOf } from "../common/grove.ts";
import { horizonOf, skyOf } from "../common/scenes.ts";
import { datePhrase } from "../common/status.ts";
import type { Picture } from "../screen.ts";

export function orchardPicture(game: Game, caption: "orchard.title" | "greenhouse.title"): Picture {
  return {
    alt: phrase("orchard.picture", { trees: plantedTrees(game).length, benches: benches(game).length }),
    scene: (t) => ({
      kind: "orchard",
      ...groveOf(game),
      sky: skyOf(game),
      terrain: horizonOf(game.world),
      hud: { date: t.show(datePhrase(game.save.day)) },
      caption: t(caption),
    }),
  };
}
