import { SPOTS } from "../src/content/spots.ts";
import { clearSpot, placePiece } from "../src/services/home/decoration.ts";
import { defineAction } from "../src/ui/command.ts";
import { decorateScreen } from "../src/ui/home/decorating.ts";
import { hiddenNumber, inWorld, keyword, required } from "../src/ui/options.ts";

const spot = keyword(SPOTS, (id) => `decorate.spot.${id}`);

export default defineAction({
  name: "decorar",
  options: { lugar: spot, pagina: hiddenNumber },
  play: (game, { lugar, pagina }) => decorateScreen(game, lugar?.id ?? SPOTS[0], pagina),
});

export const place = defineAction({
  name: "decorar-peca",
  options: { peca: required(inWorld("items")) },
  play: (game, { peca }) => decorateScreen(game, placePiece(game, peca)),
});

export const clear = defineAction({
  name: "decorar-guardar",
  options: { lugar: required(spot) },
  play(game, { lugar }) {
    clearSpot(game, lugar.id);
    return decorateScreen(game, lugar.id);
  },
});
