// How a battle stands, in words and in its picture.
import { arenaContent, stageNumbered } from "../../content/arena/built-in.ts";
import { md, type Param, phrase } from "../../content/phrase.ts";
import { spriteOf } from "../../content/sprites.ts";
import { attributesOf, rivalAttributes } from "../../services/arena/creature.ts";
import type { QuizBattle, SavedJourney } from "../../services/arena/state.ts";
import type { Frozen } from "../../services/kernel/parts.ts";
import { bar } from "../common/status.ts";
import type { Picture } from "../screen.ts";
import { tallyLine } from "./pieces.ts";

interface Side {
  readonly name: Param;
  readonly emoji: string;
  readonly figure: string;
  readonly companion: string;
  readonly life: number;
  readonly maxLife: number;
}

function sidesOf(journey: SavedJourney, battle: Frozen<QuizBattle>): [Side, Side] {
  const { trainers, creatures } = arenaContent();
  const stage = stageNumbered(battle.stage);
  return [
    {
      name: journey.creature,
      emoji: creatures[journey.type].emoji,
      figure: spriteOf(creatures[journey.type]),
      companion: trainers[journey.gender].emoji,
      life: battle.life,
      maxLife: attributesOf(journey).teste,
    },
    {
      name: stage.name,
      emoji: stage.emoji,
      figure: spriteOf(stage),
      companion: trainers[battle.rival.gender].emoji,
      life: battle.rivalLife,
      maxLife: rivalAttributes(stage, journey.difficulty).teste,
    },
  ];
}

export function lifeLines(journey: SavedJourney, battle: Frozen<QuizBattle>): Param[] {
  return sidesOf(journey, battle).map(
    ({ name, emoji, life, maxLife }) => md`${emoji} ${bar(life / maxLife, 6)} **${life}**/${maxLife} ${name}`,
  );
}

export function challengeLines(journey: SavedJourney, battle: Frozen<QuizBattle>): Param[] {
  const [mine, theirs] = sidesOf(journey, battle);
  const first = battle.isAttacking ? mine.name : theirs.name;
  return [
    md`${theirs.companion} ${phrase("arena.battle.challenge", { rival: battle.rival.name, first })}`,
    md`-# ${battle.rival.name}: ${tallyLine(battle.rival.tally)}`,
  ];
}

export function blowLine(
  { creature }: SavedJourney,
  { isAttacking, damage }: Frozen<QuizBattle>,
  isRight: boolean,
): Param {
  if (!isAttacking) return phrase(isRight ? "arena.battle.softened" : "arena.battle.struck", { creature, damage });
  return isRight ? phrase("arena.battle.landed", { creature, damage }) : phrase("arena.battle.missed", { creature });
}

export function duelPicture(journey: SavedJourney, battle: Frozen<QuizBattle>): Picture {
  const [mine, theirs] = sidesOf(journey, battle);
  const { area, number } = stageNumbered(battle.stage);
  return {
    alt: phrase("arena.battle.alt", { creature: mine.name, rival: theirs.name }),
    scene: (t) => ({
      kind: "duel",
      backdrop: area.terrain,
      caption: t("arena.battle.caption", { trainer: journey.trainer, rival: battle.rival.name }),
      left: { ...mine, name: t.show(mine.name) },
      right: { ...theirs, name: t.show(theirs.name), big: number === arenaContent().stages.length },
    }),
  };
}
