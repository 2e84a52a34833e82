import { md, type Param, phrase } from "../../content/phrase.ts";
import { areaOf, type HomeArea, SPOTS, SPOTS_OF, type Spot } from "../../content/spots.ts";
import type { Item } from "../../content/world.ts";
import { hasDecoration, owns, pieceAt, piecesFor } from "../../services/home/decoration.ts";
import type { Game } from "../../services/kernel/game.ts";
import { wareOf } from "../../services/shop/shop.ts";
import { type Action, action, walking } from "../action.ts";
import { button, homeRow } from "../common/buttons.ts";
import { putFirst } from "../common/lists.ts";
import { pageOf } from "../common/paging.ts";
import { choiceOf } from "../common/picker.ts";
import { cabinPicture, farmPicture } from "../common/scenes.ts";
import { type Button, type Choice, MAX_CHOICES, type Optional, type Screen } from "../screen.ts";

export function decorateButton(game: Game): Optional<Button> {
  const isOnSale = (spot: Spot): boolean => piecesFor(game, spot).some(({ id }) => wareOf(game, id));
  return (hasDecoration(game) || SPOTS.some(isOnSale)) && button("🪴", phrase("decorate.button"), action("decorar"));
}

const AREA_EMOJI: Record<HomeArea, string> = { farm: "🌾", cabin: "🛖" };

/** A prize that the player lacks is shown, but counts toward no total. */
function tally(game: Game, pieces: readonly Item[]): Param {
  const counted = pieces.filter(({ extra }) => !extra);
  return phrase("decorate.tally", { owned: counted.filter((piece) => owns(game, piece)).length, all: counted.length });
}

function pieceChoice(game: Game, piece: Item, shown: Item | undefined): Choice {
  const choice = (note: Param, does: Action): Choice => choiceOf({ entry: piece, note }, does);
  if (owns(game, piece)) {
    const note = phrase(piece.id === shown?.id ? "decorate.shown" : "decorate.owned");
    return choice(note, action("decorar-peca", { peca: piece }));
  }
  const ware = wareOf(game, piece.id);
  if (ware) return choice(phrase("decorate.onSale", { gold: ware.price }), walking("comprar", { ver: piece }));
  return choice(phrase("decorate.missing"), action("almanaque", { item: piece }));
}

/** The picture is of the spot's area, and the first menu leads to that area's other spots. */
export function decorateScreen(game: Game, spot: Spot, wantedPage?: number): Screen {
  const area = areaOf(spot);
  const other = area === "farm" ? "cabin" : "farm";
  const shown = pieceAt(game, spot);
  const spotName = phrase(`decorate.spot.${spot}`);
  const pieces = putFirst(piecesFor(game, spot), (piece) => owns(game, piece));
  const page = pageOf(pieces, MAX_CHOICES, wantedPage, action("decorar", { lugar: spot }));
  const everyPiece = SPOTS.flatMap((each) => piecesFor(game, each));
  return {
    title: md`🪴 ${phrase(`decorate.area.${area}`)}`,
    lines: [
      ...game.events,
      md`**${spotName}:** ${shown ?? phrase("decorate.nothing")}`,
      md`-# ${tally(game, everyPiece)}`,
    ],
    picture: area === "farm" ? farmPicture(game) : cabinPicture(game),
    rows: [
      {
        placeholder: phrase("decorate.pickSpot"),
        choices: SPOTS_OF[area].map((each) => ({
          label: phrase(`decorate.spot.${each}`),
          emoji: pieceAt(game, each)?.emoji ?? "▫️",
          note: tally(game, piecesFor(game, each)),
          action: action("decorar", { lugar: each }),
        })),
      },
      {
        placeholder: phrase("decorate.pickPiece", { spot: spotName }),
        choices: page.shown.map((piece) => pieceChoice(game, piece, shown)),
      },
      [
        button(AREA_EMOJI[other], phrase(`decorate.area.${other}`), action("decorar", { lugar: SPOTS_OF[other][0] })),
        shown && button("📦", phrase("decorate.clear"), action("decorar-guardar", { lugar: spot })),
        ...page.buttons,
      ],
      homeRow(game, action("fazenda")),
    ],
  };
}
