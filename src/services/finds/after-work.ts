import { recordDepth } from "../cave/depth-record.ts";
import { encounterWhileMining } from "../cave/encounters.ts";
import { strikeVein } from "../cave/veins.ts";
import { rollBite } from "../fishing/duel.ts";
import { overhearRumour } from "../fishing/legends.ts";
import { weighCatch } from "../fishing/weights.ts";
import type { Game } from "../kernel/game.ts";
import { doWhatIsReadable } from "../kernel/unreadable.ts";
import { turnUpDueMound, turnUpMound } from "../museum/digging.ts";
import { attractVisitor } from "../visitors/arrival.ts";
import type { Haul } from "./haul.ts";

const STEPS = {
  coleta: [turnUpMound],
  pesca: [weighCatch, overhearRumour, rollBite, turnUpDueMound],
  mineracao: [strikeVein, encounterWhileMining, recordDepth, turnUpDueMound],
} satisfies Record<string, ((game: Game, haul: Haul) => void)[]>;

/** What else comes of a stretch of work, once it has run to its end. A step only adds: it never refuses. */
export function happenAfterWork(game: Game, skill: keyof typeof STEPS, haul: Haul): void {
  const steps = STEPS[skill].map((step) => () => step(game, haul));
  doWhatIsReadable(game, steps);
  attractVisitor(game);
}
