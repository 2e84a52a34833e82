import { arenaContent, type Stage, stageNumbered } from "../../../content/arena/built-in.ts";
import { md, type Param, phrase } from "../../../content/phrase.ts";
import type { GridScene } from "../../../pictures/scene.ts";
import { QUIZ_LENGTH, QUIZ_PRIZES } from "../../../services/arena/bonus.ts";
import { isChampion } from "../../../services/arena/campaigns.ts";
import { rivalAttributes } from "../../../services/arena/creature.ts";
import {
  areaAt,
  beside,
  DIRECTIONS,
  type Direction,
  type Feature,
  featureAt,
  surroundings,
  tileId,
} from "../../../services/arena/map.ts";
import { routeOnward } from "../../../services/arena/route.ts";
import { arenaTurn, type SavedCampaign } from "../../../services/arena/state.ts";
import type { Game } from "../../../services/game.ts";
import { action } from "../../action.ts";
import type { Button, Optional, Picture, Screen } from "../../screen.ts";
import { button, PANEL } from "../buttons.ts";
import { dotted } from "../status.ts";
import { briefAttributes, creatureLine, itemName, MENU, progressLine } from "./pieces.ts";

const ARROWS = { oeste: "⬅️", norte: "⬆️", sul: "⬇️", leste: "➡️" };

type Mark = Omit<GridScene["marks"][number], "x" | "y">;

function markOf(feature: Feature, { stagesWon }: SavedCampaign): Mark | undefined {
  switch (feature.kind) {
    case "stage":
      return {
        emoji: feature.stage.emoji,
        label: String(feature.stage.number),
        dim: feature.stage.number <= stagesWon,
      };
    case "onward":
      return { emoji: feature.isOpen ? "🚩" : "🔒" };
    case "back":
      return { emoji: "🪧" };
    case "item":
      return { emoji: "🎁" };
    case "bonus":
      return { emoji: "⭐" };
    default:
      return undefined;
  }
}

function mapPicture(campaign: SavedCampaign): Picture {
  const { name, map } = areaAt(campaign.at);
  const marks = surroundings(campaign).flatMap(({ at, feature }) => {
    const mark = tileId(at) !== tileId(campaign.at) && markOf(feature, campaign);
    return mark ? [{ ...mark, x: at.x, y: at.y }] : [];
  });
  const trainer = { emoji: arenaContent().trainers[campaign.gender].emoji, x: campaign.at.x, y: campaign.at.y };
  const tiles = map.map((row) => row.replace(/[S<>\d]/g, ",").replace(/[?cjtw]/g, "."));
  const ways = DIRECTIONS.filter(
    (direction) => featureAt(campaign, beside(campaign.at, direction)).kind !== "obstacle",
  );
  return {
    alt: phrase("arena.map.alt", { area: name, ways: ways.map((direction) => phrase(`arena.direction.${direction}`)) }),
    scene: (t) => ({
      kind: "grid",
      title: t.show(name),
      tiles,
      marks: [...marks, { ...trainer, label: t("arena.map.you") }],
    }),
  };
}

/** Spells out the way round the obstacles, for whoever cannot see the picture. */
function goalLine(campaign: SavedCampaign): Optional<Param> {
  if (isChampion(campaign)) return phrase("arena.map.champion");
  const route = routeOnward(campaign);
  const stage = stageNumbered(campaign.stagesWon + 1);
  const goal = stage.area === areaAt(campaign.at) ? stage : phrase("arena.map.gate");
  return route.length > 0 && phrase("arena.map.goal", { goal, steps: route.map((step) => ARROWS[step]).join("") });
}

function stageLines(stage: Stage, { difficulty, stagesWon }: SavedCampaign): Optional<Param>[] {
  return [
    md`${stage.number <= stagesWon ? "✅ " : ""}**${phrase("arena.stage", { stage: stage.number })}: ${stage}**`,
    dotted(phrase("arena.level", { level: stage.level }), briefAttributes(rivalAttributes(stage, difficulty))),
    stage.number > stagesWon + 1 && phrase("refusal.arenaStageLocked", { stage: stagesWon + 1 }),
  ];
}

/** What can be entered on the trainer's tile. */
function invitation(game: Game, campaign: SavedCampaign): { lines: Optional<Param>[]; enter?: Optional<Button> } {
  const feature = featureAt(campaign, campaign.at);
  const enter = action("arena-entrar", { vez: arenaTurn(game) });
  if (feature.kind === "bonus") {
    const prizes = dotted(...QUIZ_PRIZES.map(([item, score]) => md`${itemName(item)}\u00a0(${score})`));
    return {
      lines: [phrase("arena.map.bonus", { count: QUIZ_LENGTH }), prizes],
      enter: button("⭐", phrase("arena.button.bonus"), enter, "success"),
    };
  }
  if (feature.kind !== "stage") return { lines: [] };
  const ahead = feature.stage.number - campaign.stagesWon;
  return {
    lines: stageLines(feature.stage, campaign),
    enter:
      ahead === 1
        ? button("⚔️", phrase("arena.button.battle"), enter, "success")
        : ahead < 1 && button("🔁", phrase("arena.button.rematch"), enter),
  };
}

function walkButton(rumo: Direction): Button {
  return button(ARROWS[rumo], phrase(`arena.direction.${rumo}`), action("arena-andar", { rumo }));
}

export function mapScreen(game: Game, campaign: SavedCampaign): Screen {
  const { lines, enter } = invitation(game, campaign);
  return {
    title: md`🗺️ ${areaAt(campaign.at).name}`,
    lines: [
      ...game.events,
      game.events.length > 0 && "",
      ...lines,
      goalLine(campaign),
      md`-# ${creatureLine(campaign)} · ${progressLine(campaign)}`,
    ],
    picture: mapPicture(campaign),
    // A cross, since a phone has no room for four buttons in a row.
    rows: [[walkButton("oeste"), walkButton("norte"), walkButton("leste")], [MENU, walkButton("sul"), PANEL], [enter]],
  };
}
