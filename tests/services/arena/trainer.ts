// A player with an arena journey just begun.

import { readBank } from "../../../src/content/arena/read-bank.ts";
import { openQuestion } from "../../../src/services/arena/decks.ts";
import { answer, enter, proceed } from "../../../src/services/arena/encounters.ts";
import { startJourney } from "../../../src/services/arena/journeys.ts";
import { walk } from "../../../src/services/arena/map.ts";
import { routeOnward, routeTo } from "../../../src/services/arena/route.ts";
import { activeJourney, playJourney } from "../../../src/services/arena/state.ts";
import { player } from "../../support/player.ts";

export const CHOICES = { gender: "feminino", difficulty: "medio", type: "agilista" };

export const numberedRows = (count, prefix = "Q") => Array.from({ length: count }, (_, n) => `${prefix}${n},a,b,c,d`);

export function bankPack(rows) {
  const { source } = readBank(
    "bank.csv",
    Buffer.from(["question,right,wrong,wrong,wrong,subject,why", ...rows].join("\n")),
  );
  return { kind: "questions", id: "bank", source, retired: null };
}

/** `rows` is a teacher's bank; the other options are the journey's choices. */
export function trainer({ seed = 1, rows = undefined, ...choices } = {}) {
  const ana = player({ seed });
  const moves = {
    get journey() {
      return activeJourney(ana.game);
    },
    get encounter() {
      return ana.journey.encounter;
    },
    get asked() {
      return openQuestion(ana.game, ana.encounter?.kind ?? "battle");
    },
    set: (fields) => ana.do(playJourney, (journey) => Object.assign(journey, fields)),
    useBank(bank) {
      ana.session = { ...ana.session, server: { ...ana.session.server, packs: [bankPack(bank)] } };
    },
    walkTo(isWanted) {
      for (const direction of routeTo(ana.journey, isWanted)) ana.do(walk, direction);
    },
    /** Walks to the next stage, and starts its battle. */
    challenge() {
      for (let route = routeOnward(ana.journey); route.length > 0; route = routeOnward(ana.journey))
        ana.do(walk, route[0]);
      ana.do(enter);
    },
    answer(isRight) {
      const { alternatives, question } = ana.asked;
      ana.do(
        answer,
        alternatives.findIndex((each) => (each === question.right) === isRight),
      );
    },
    turn(isRight) {
      ana.answer(isRight);
      ana.do(proceed);
    },
    finish(isRight) {
      while (ana.encounter) ana.turn(isRight);
    },
    /** The questions of that many turns, through as many battles as it takes. */
    study: (turns, isRight = (_turn) => true) =>
      Array.from({ length: turns }, (_, turn) => {
        if (!ana.encounter) ana.do(enter);
        const { question } = ana.asked;
        ana.turn(isRight(turn));
        return question;
      }),
  };
  Object.defineProperties(ana, Object.getOwnPropertyDescriptors(moves));
  if (rows) ana.useBank(rows);
  ana.do(startJourney, { ...CHOICES, ...choices });
  return ana;
}

export function fighter(options = {}) {
  const ana = trainer(options);
  ana.challenge();
  return ana;
}
