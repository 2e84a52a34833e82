import { CREATURE_TYPES, GENDERS } from "../../src/content/arena/built-in.ts";
import { DIFFICULTIES } from "../../src/content/arena/question.ts";
import { resume } from "../../src/services/arena/encounters.ts";
import {
  deleteJourney,
  journeyNumbered,
  loadJourney,
  requireRoomForJourney,
  startJourney,
} from "../../src/services/arena/journeys.ts";
import { arenaTurn } from "../../src/services/arena/state.ts";
import { requireCurrent } from "../../src/services/kernel/refusal.ts";
import { arenaScreen, IN_ARENA } from "../../src/ui/arena/current.ts";
import { OPTIONS } from "../../src/ui/arena/pieces.ts";
import { deletionScreen, newGameStep, startScreen } from "../../src/ui/arena/start.ts";
import { defineAction } from "../../src/ui/command.ts";
import { flag, hiddenNumber, keyword, required, text } from "../../src/ui/options.ts";

const genero = keyword(GENDERS, (id) => `arena.gender.${id}`);
const modo = keyword(DIFFICULTIES, (id) => `arena.difficulty.${id}.name`);
const tipo = keyword(CREATURE_TYPES, (id) => `arena.type.${id}`);

export const choose = defineAction({
  name: "arena-novo",
  options: { genero, modo, tipo },
  back: OPTIONS,
  play(game, chosen) {
    requireRoomForJourney(game);
    return newGameStep(game, { gender: chosen.genero?.id, difficulty: chosen.modo?.id, type: chosen.tipo?.id });
  },
});

export const create = defineAction({
  ...IN_ARENA,
  name: "arena-criar",
  options: {
    genero: required(genero),
    modo: required(modo),
    tipo: required(tipo),
    nome: text,
    criatura: text,
    vez: hiddenNumber,
  },
  play(game, chosen) {
    requireCurrent(chosen.vez, arenaTurn(game));
    startJourney(game, {
      gender: chosen.genero.id,
      difficulty: chosen.modo.id,
      type: chosen.tipo.id,
      trainer: chosen.nome,
      creature: chosen.criatura,
    });
    return arenaScreen(game);
  },
});

export const load = defineAction({
  ...IN_ARENA,
  name: "arena-carregar",
  options: { numero: required(hiddenNumber) },
  play(game, { numero }) {
    loadJourney(game, numero);
    resume(game);
    return arenaScreen(game);
  },
});

export const erase = defineAction({
  ...IN_ARENA,
  name: "arena-apagar",
  options: { numero: required(hiddenNumber), sim: flag },
  play(game, { numero, sim }) {
    if (!sim) return deletionScreen(journeyNumbered(game, numero));
    deleteJourney(game, numero);
    return startScreen(game);
  },
});
