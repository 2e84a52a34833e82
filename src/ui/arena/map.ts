import { type ArenaStage, arenaContent, stageNumbered } from "../../content/arena/built-in.ts";
import { md, type Param, phrase } from "../../content/phrase.ts";
import { spriteOf } from "../../content/sprites.ts";
import type { GridScene } from "../../pictures/scene.ts";
import { QUIZ_LENGTH, QUIZ_PRIZES } from "../../services/arena/bonus.ts";
import { rivalAttributes } from "../../services/arena/creature.ts";
import { isChampion } from "../../services/arena/journeys.ts";
import {
  areaAt,
  beside,
  DIRECTIONS,
  type Direction,
  featureAt,
  surroundings,
  type TileContent,
  tileId,
} from "../../services/arena/map.ts";
import { routeOnward } from "../../services/arena/route.ts";
import { arenaTurn, type SavedJourney } from "../../services/arena/state.ts";
import type { Game } from "../../services/kernel/game.ts";
import { action } from "../action.ts";
import { button, PANEL } from "../common/buttons.ts";
import { dotted } from "../common/status.ts";
import type { Button, Optional, Picture, Screen } from "../screen.ts";
import { ARENA_MENU, briefAttributes, creatureLine, itemName, progressLine } from "./pieces.ts";

const ARROWS = { oeste: "⬅️", norte: "⬆️", sul: "⬇️", leste: "➡️" };

type TileMarker = Omit<GridScene["markers"][number], "x" | "y">;

function markerOf(feature: TileContent, { stagesWon }: SavedJourney): TileMarker | undefined {
  switch (feature.kind) {
    case "stage":
      return {
        sprite: spriteOf(feature.stage),
        label: String(feature.stage.number),
        dim: feature.stage.number <= stagesWon,
      };
    case "onward":
      return { sprite: feature.isOpen ? "🚩" : "🔒" };
    case "back":
      return { sprite: "🪧" };
    case "item":
      return { sprite: "🎁" };
    case "bonus":
      return { sprite: "⭐" };
    default:
      return undefined;
  }
}

function mapPicture(journey: SavedJourney): Picture {
  const { name, map } = areaAt(journey.at);
  const markers = surroundings(journey).flatMap(({ at, feature }) => {
    const marker = tileId(at) !== tileId(journey.at) && markerOf(feature, journey);
    return marker ? [{ ...marker, x: at.x, y: at.y }] : [];
  });
  const trainer = { sprite: arenaContent().trainers[journey.gender].emoji, x: journey.at.x, y: journey.at.y };
  const tiles = map.map((row) => row.replace(/[S<>\d]/g, ",").replace(/[?cjtw]/g, "."));
  const ways = DIRECTIONS.filter((direction) => featureAt(journey, beside(journey.at, direction)).kind !== "obstacle");
  return {
    alt: phrase("arena.map.alt", { area: name, ways: ways.map((direction) => phrase(`arena.direction.${direction}`)) }),
    scene: (t) => ({
      kind: "grid",
      title: t.show(name),
      tiles,
      markers: [...markers, { ...trainer, label: t("arena.map.you") }],
    }),
  };
}

/** Spells out the way round the obstacles, for whoever cannot see the picture. */
function goalLine(journey: SavedJourney): Optional<Param> {
  if (isChampion(journey)) return phrase("arena.map.champion");
  const route = routeOnward(journey);
  const stage = stageNumbered(journey.stagesWon + 1);
  const goal = stage.area === areaAt(journey.at) ? stage : phrase("arena.map.gate");
  return route.length > 0 && phrase("arena.map.goal", { goal, steps: route.map((step) => ARROWS[step]).join("") });
}

function stageLines(stage: ArenaStage, { difficulty, stagesWon }: SavedJourney): Optional<Param>[] {
  return [
    md`${stage.number <= stagesWon ? "✅ " : ""}**${phrase("arena.stage", { stage: stage.number })}: ${stage}**`,
    dotted(phrase("arena.level", { level: stage.level }), briefAttributes(rivalAttributes(stage, difficulty))),
    stage.number > stagesWon + 1 && phrase("refusal.arenaStageLocked", { stage: stagesWon + 1 }),
  ];
}

/** What can be entered on the trainer's tile. */
function invitation(game: Game, journey: SavedJourney): { lines: Optional<Param>[]; enter?: Optional<Button> } {
  const feature = featureAt(journey, journey.at);
  const enter = action("arena-entrar", { vez: arenaTurn(game) });
  if (feature.kind === "bonus") {
    const prizes = dotted(...QUIZ_PRIZES.map(([item, score]) => md`${itemName(item)}\u00a0(${score})`));
    return {
      lines: [phrase("arena.map.bonus", { count: QUIZ_LENGTH }), prizes],
      enter: button("⭐", phrase("arena.button.bonus"), enter, "success"),
    };
  }
  if (feature.kind !== "stage") return { lines: [] };
  const ahead = feature.stage.number - journey.stagesWon;
  return {
    lines: stageLines(feature.stage, journey),
    enter:
      ahead === 1
        ? button("⚔️", phrase("arena.button.battle"), enter, "success")
        : ahead < 1 && button("🔁", phrase("arena.button.rematch"), enter),
  };
}

function walkButton(rumo: Direction): Button {
  return button(ARROWS[rumo], phrase(`arena.direction.${rumo}`), action("arena-andar", { rumo }));
}

export function arenaMapScreen(game: Game, journey: SavedJourney): Screen {
  const { lines, enter } = invitation(game, journey);
  return {
    title: md`🗺️ ${areaAt(journey.at).name}`,
    lines: [
      ...game.events,
      game.events.length > 0 && "",
      ...lines,
      goalLine(journey),
      md`-# ${creatureLine(journey)} · ${progressLine(journey)}`,
    ],
    picture: mapPicture(journey),
    // A cross, since a phone has no room for four buttons in a row.
    rows: [
      [walkButton("oeste"), walkButton("norte"), walkButton("leste")],
      [ARENA_MENU, walkButton("sul")],
      [PANEL, enter],
    ],
  };
}
