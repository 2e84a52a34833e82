// How a battle stands, in words and in its picture.
import { arenaContent, stageNumbered } from "../../../content/arena/built-in.ts";
import { md, type Param, phrase } from "../../../content/phrase.ts";
import { attributesOf, rivalAttributes } from "../../../services/arena/creature.ts";
import type { Battle, SavedCampaign } from "../../../services/arena/state.ts";
import type { Frozen } from "../../../services/parts.ts";
import type { Picture } from "../../screen.ts";
import { bar } from "../status.ts";
import { tallyLine } from "./pieces.ts";

interface Side {
  readonly name: Param;
  readonly figure: string;
  readonly companion: string;
  readonly life: number;
  readonly maxLife: number;
}

function sidesOf(campaign: SavedCampaign, battle: Frozen<Battle>): [Side, Side] {
  const { trainers, creatures } = arenaContent();
  const stage = stageNumbered(battle.stage);
  return [
    {
      name: campaign.creature,
      figure: creatures[campaign.type].emoji,
      companion: trainers[campaign.gender].emoji,
      life: battle.life,
      maxLife: attributesOf(campaign).teste,
    },
    {
      name: stage.name,
      figure: stage.emoji,
      companion: trainers[battle.rival.gender].emoji,
      life: battle.rivalLife,
      maxLife: rivalAttributes(stage, campaign.difficulty).teste,
    },
  ];
}

export function lifeLines(campaign: SavedCampaign, battle: Frozen<Battle>): Param[] {
  return sidesOf(campaign, battle).map(
    ({ name, figure, life, maxLife }) => md`${figure} ${bar(life / maxLife, 6)} **${life}**/${maxLife} ${name}`,
  );
}

export function challengeLines(campaign: SavedCampaign, battle: Frozen<Battle>): Param[] {
  const [mine, theirs] = sidesOf(campaign, battle);
  const first = battle.isAttacking ? mine.name : theirs.name;
  return [
    md`${theirs.companion} ${phrase("arena.battle.challenge", { rival: battle.rival.name, first })}`,
    md`-# ${battle.rival.name}: ${tallyLine(battle.rival.tally)}`,
  ];
}

export function blowLine(
  { creature }: SavedCampaign,
  { isAttacking, damage }: Frozen<Battle>,
  isRight: boolean,
): Param {
  if (!isAttacking) return phrase(isRight ? "arena.battle.softened" : "arena.battle.struck", { creature, damage });
  return isRight ? phrase("arena.battle.landed", { creature, damage }) : phrase("arena.battle.missed", { creature });
}

export function duelPicture(campaign: SavedCampaign, battle: Frozen<Battle>): Picture {
  const [mine, theirs] = sidesOf(campaign, battle);
  const { area, number } = stageNumbered(battle.stage);
  return {
    alt: phrase("arena.battle.alt", { creature: mine.name, rival: theirs.name }),
    scene: (t) => ({
      kind: "duel",
      backdrop: area.terrain,
      caption: t("arena.battle.caption", { trainer: campaign.trainer, rival: battle.rival.name }),
      left: { ...mine, name: t.show(mine.name) },
      right: { ...theirs, name: t.show(theirs.name), big: number === arenaContent().stages.length },
    }),
  };
}
