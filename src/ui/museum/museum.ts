import { md, type Param, phrase } from "../../content/phrase.ts";
import { WINGS, type Wing } from "../../content/schema/museum.ts";
import { spriteOf } from "../../content/sprites.ts";
import type { Item } from "../../content/world.ts";
import { hasFound } from "../../services/kernel/found.ts";
import type { Game } from "../../services/kernel/game.ts";
import { countOf, describeGoods } from "../../services/kernel/inventory.ts";
import { isOnShow, museumCount, piecesOf } from "../../services/museum/collection.ts";
import { piecesNeeded, planDonation, rewardsLeft } from "../../services/museum/donations.ts";
import { notesHeld } from "../../services/museum/notes.ts";
import { action } from "../action.ts";
import { sourceLines } from "../bag/sources.ts";
import { backTo, button, homeRow, PANEL } from "../common/buttons.ts";
import { firstFew } from "../common/lists.ts";
import { pageOf } from "../common/paging.ts";
import { choiceOf } from "../common/picker.ts";
import type { Optional, Picture, Screen } from "../screen.ts";

const WING_EMOJI: Record<Wing, string> = { history: "🏺", secrets: "📜", minerals: "💎", fossils: "🦴", nature: "🐚" };
const PIECES_A_PAGE = 4;
const NAMED_AT_MOST = 2;

function hallPicture(game: Game, wing?: Wing): Picture {
  const count = museumCount(game, wing);
  return {
    alt: phrase("museum.picture", count),
    scene: (t) => ({
      kind: "hall",
      title: `${t(wing ? `museum.wing.${wing}` : "museum.shortcut")} ${count.have}/${count.all}`,
      pieces: piecesOf(game, wing).map((piece) => ({ sprite: spriteOf(piece), shown: isOnShow(game, piece) })),
    }),
  };
}

function pieceLine(game: Game, piece: Item): Param {
  if (isOnShow(game, piece)) return md`✅ ${piece}`;
  if (countOf(game, piece.id) > 0) return md`🎒 ${piece}`;
  const [hint = phrase("museum.noHint")] = sourceLines(game, piece);
  return md`**${hasFound(game, piece.id) ? piece : "???"}** · ${hint}`;
}

function rewardLine(game: Game): Optional<Param> {
  const [reward] = rewardsLeft(game);
  if (!reward) return undefined;
  return phrase("museum.nextReward", { pieces: piecesNeeded(game, reward), goods: describeGoods(game, reward) });
}

/** One piece to look for, which changes with the day. */
function soughtLine(game: Game): Optional<Param> {
  const unknown = piecesOf(game).filter(({ id }) => !hasFound(game, id));
  const sought = unknown[game.save.day % unknown.length];
  return sought && pieceLine(game, sought);
}

/** `donated` is what has just been given. */
export function museumScreen(game: Game, donated: readonly Item[] = []): Screen {
  const { given, kept } = planDonation(game);
  const count = museumCount(game);
  const choices = WINGS.filter((wing) => piecesOf(game, wing).length > 0).map((wing) => ({
    emoji: WING_EMOJI[wing],
    label: phrase(`museum.wing.${wing}`),
    note: phrase("museum.count", museumCount(game, wing)),
    action: action("museu", { ala: wing }),
  }));
  const give = button("🎁", phrase("museum.give", { count: given.length }), action("museu-doar"), "success");
  const isQuiet = donated.length === 0 && given.length === 0;
  return {
    title: phrase("museum.title", count),
    tone: donated.length > 0 ? "good" : undefined,
    lines: [
      count.have === 0 && isQuiet && phrase("museum.intro"),
      donated.length > 0 && phrase("museum.donated", { pieces: firstFew(donated, NAMED_AT_MOST) }),
      ...game.events.map((event) => md`-# ${event}`),
      given.length > 0 && phrase("museum.inBag", { pieces: firstFew(given, NAMED_AT_MOST) }),
      kept.length > 0 && phrase("museum.kept", { pieces: firstFew(kept, 1) }),
      game.events.length === 0 && rewardLine(game),
      isQuiet && soughtLine(game),
    ],
    picture: hallPicture(game),
    rows: [
      [
        { ...give, disabled: given.length === 0 },
        notesHeld(game).length > 0 && button("📜", phrase("notes.shortcut"), action("bilhetes")),
      ],
      { placeholder: phrase("museum.wingPrompt"), choices },
      homeRow(game),
    ],
  };
}

export function wingScreen(game: Game, wing: Wing, wantedPage: number | undefined): Screen {
  const page = pageOf(piecesOf(game, wing), PIECES_A_PAGE, wantedPage, action("museu", { ala: wing }));
  const choices = page.shown
    .filter(({ id }) => hasFound(game, id))
    .map((entry) => choiceOf({ entry }, action("almanaque", { item: entry })));
  return {
    title: md`${WING_EMOJI[wing]} ${phrase(`museum.wing.${wing}`)}`,
    lines: page.shown.map((piece) => pieceLine(game, piece)),
    picture: hallPicture(game, wing),
    rows: [page.buttons, { placeholder: phrase("museum.piecePrompt"), choices }, [backTo(action("museu")), PANEL]],
  };
}
