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

type Step = (game: Game, haul: Haul) => void;

const AFTER_GATHERING: readonly Step[] = [turnUpMound];

const AFTER_FISHING: readonly Step[] = [weighCatch, overhearRumour, rollBite, turnUpDueMound];

const AFTER_MINING: readonly Step[] = [strikeVein, encounterWhileMining, recordDepth, turnUpDueMound];

const STEPS = { coleta: AFTER_GATHERING, pesca: AFTER_FISHING, mineracao: AFTER_MINING };

/** What else comes of a stretch of work, once it has run to its end. A step only adds: it never refuses. */
export function happenAfterWork(game: Game, skill: keyof typeof STEPS, haul: Haul): void {
  doWhatIsReadable(
    game,
    STEPS[skill].map((step) => (draft: Game) => step(draft, haul)),
  );
  attractVisitor(game);
}
