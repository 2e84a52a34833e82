import { arenaContent } from "../../src/content/arena/built-in.ts";
import { QUIZ_LENGTH } from "../../src/services/arena/bonus.ts";
import { enter } from "../../src/services/arena/encounters.ts";
import { MAX_ARENA_NAME, MAX_JOURNEYS, startJourney } from "../../src/services/arena/journeys.ts";
import { surroundings, type TileContent } from "../../src/services/arena/map.ts";
import { playJourney } from "../../src/services/arena/state.ts";
import type { Game } from "../../src/services/kernel/game.ts";
import { after, nameFor, type Situation } from "../support/situations.ts";

function startTrainer(game: Game): void {
  const name = nameFor(game, MAX_ARENA_NAME, "Jandira");
  startJourney(game, {
    gender: "neutro",
    difficulty: "dificil",
    type: "tradicionalista",
    trainer: name,
    creature: name,
  });
}

/** A trainer with one of each item, who stands on the area's first tile of this kind. */
function trainerOn(kind: TileContent["kind"]): (game: Game) => void {
  return (game) => {
    startTrainer(game);
    playJourney(game, (campaign) => {
      campaign.items = { cheat: 1, jump: 1, tip: 1, twice: 1 };
      const tiles = surroundings(campaign).filter(({ feature }) => feature.kind === kind);
      campaign.at = tiles.sort((a, b) => a.at.x - b.at.x)[0]?.at ?? campaign.at;
    });
  };
}

function onLastBonusQuestion(game: Game): void {
  trainerOn("bonus")(game);
  enter(game);
  playJourney(game, ({ encounter }) =>
    Object.assign(encounter ?? {}, { answers: QUIZ_LENGTH - 1, right: QUIZ_LENGTH - 1 }),
  );
}

function oneAnswerFromChampion(game: Game): void {
  const { areas, stages } = arenaContent();
  for (let count = 0; count < MAX_JOURNEYS; count++) startTrainer(game);
  playJourney(game, (campaign) => {
    Object.assign(campaign, { stagesWon: stages.length - 1, at: { area: areas.length - 1, x: 0, y: 0 } });
    const last = surroundings(campaign).find(
      ({ feature }) => feature.kind === "stage" && feature.stage === stages.at(-1),
    );
    campaign.at = last?.at ?? campaign.at;
    campaign.items.cheat = 1;
  });
  enter(game);
  playJourney(game, ({ encounter }) => Object.assign(encounter ?? {}, { life: 1, rivalLife: 1, isAttacking: true }));
}

export default [
  {
    name: "a trainer at the first stage",
    showsNames: true,
    commands: ["arena"],
    within: /^arena/,
    prepare: after(trainerOn("stage")),
  },
  {
    name: "a trainer at a bonus quiz",
    showsNames: true,
    commands: ["arena"],
    within: /^arena-(entrar|responder|seguir)/,
    prepare: after(trainerOn("bonus")),
  },
  {
    name: "a bonus quiz's last question",
    showsNames: true,
    commands: ["arena"],
    within: /^arena-(responder|seguir)/,
    prepare: after(onLastBonusQuestion),
  },
  {
    name: "the arena's last battle, one answer from its end",
    showsNames: true,
    commands: ["arena"],
    within: /^arena-(responder|usar|seguir|tela)/,
    prepare: after(oneAnswerFromChampion),
  },
] satisfies Situation[];
