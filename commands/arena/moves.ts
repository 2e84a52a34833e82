import { MAX_ALTERNATIVES } from "../../src/content/arena/question.ts";
import { answer, enter, fleeEncounter, proceed, useItem } from "../../src/services/arena/encounters.ts";
import { DIRECTIONS, walk } from "../../src/services/arena/map.ts";
import { arenaTurn, ITEMS } from "../../src/services/arena/state.ts";
import type { Game } from "../../src/services/kernel/game.ts";
import { requireCurrent } from "../../src/services/kernel/refusal.ts";
import { arenaScreen, IN_ARENA } from "../../src/ui/arena/current.ts";
import { defineAction } from "../../src/ui/command.ts";
import { hiddenNumber, integer, keyword, required } from "../../src/ui/options.ts";
import type { Screen } from "../../src/ui/screen.ts";

const stamped = { vez: required(hiddenNumber) };

/** Plays a move that counts only for the turn that its button was drawn in. */
function once(game: Game, turn: number, move: (game: Game) => void, { opening } = { opening: false }): Screen {
  requireCurrent(turn, arenaTurn(game));
  move(game);
  return arenaScreen(game, { opening });
}

export const step = defineAction({
  ...IN_ARENA,
  name: "arena-andar",
  options: { rumo: required(keyword(DIRECTIONS, (id) => `arena.direction.${id}`)) },
  play(game, { rumo }) {
    walk(game, rumo.id);
    return arenaScreen(game);
  },
});

export const begin = defineAction({
  ...IN_ARENA,
  name: "arena-entrar",
  options: stamped,
  play: (game, { vez }) => once(game, vez, enter, { opening: true }),
});

export const respond = defineAction({
  ...IN_ARENA,
  name: "arena-responder",
  // An answer or an item takes the place of "Next question", and neither can be taken back.
  guarded: true,
  options: { ...stamped, letra: required(integer(0, MAX_ALTERNATIVES - 1)) },
  play: (game, { vez, letra }) => once(game, vez, () => answer(game, letra)),
});

export const use = defineAction({
  ...IN_ARENA,
  name: "arena-usar",
  guarded: true,
  options: { ...stamped, item: required(keyword(ITEMS, (id) => `arena.item.${id}.name`)) },
  play: (game, { vez, item }) => once(game, vez, () => useItem(game, item.id)),
});

export const goOn = defineAction({
  ...IN_ARENA,
  name: "arena-seguir",
  options: stamped,
  play: (game, { vez }) => once(game, vez, proceed),
});

export const giveUp = defineAction({
  ...IN_ARENA,
  name: "arena-fugir",
  guarded: true,
  options: stamped,
  play: (game, { vez }) => once(game, vez, fleeEncounter),
});
