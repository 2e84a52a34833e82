import { builtInWorlds } from "../../content/built-in.ts";
import { LAST_STAGE, landmarkLevel, landmarkOf, standingAfter } from "../../content/landmarks.ts";
import { phrase } from "../../content/phrase.ts";
import type { Game } from "../../services/kernel/game.ts";
import type { WorkParty } from "../../services/kernel/work-party.ts";
import { shareBuilt } from "../../services/work-party/progress.ts";
import { farmerOf, personOf } from "../common/scenes.ts";
import type { Picture } from "../screen.ts";
import { projectName } from "./news.ts";

const MOST_VILLAGERS = 5;

/** The first gift lays the first stones, and only the last takes the scaffold down. */
export function buildingStage(party: WorkParty): number {
  return party.finishedAt === null ? Math.ceil(shareBuilt(party) * (LAST_STAGE - 1)) : LAST_STAGE;
}

/** More villagers turn up as the building rises. With no `game` it is the picture that the whole server sees. */
export function partyPicture(project: number, stage: number, game?: Game): Picture {
  const villagers = (game?.world ?? builtInWorlds().require("campo")).villagers.all;
  const first = project % Math.max(1, villagers.length);
  const crew = [...villagers.slice(first), ...villagers.slice(0, first)].slice(0, Math.min(MOST_VILLAGERS, stage + 1));
  return {
    alt: phrase("workParty.picture", { project: projectName(project), stage, stages: LAST_STAGE }),
    scene: (t) => ({
      kind: "workParty",
      id: landmarkOf(project).id,
      level: landmarkLevel(project),
      stage,
      standing: standingAfter(project),
      farmer: game && farmerOf(game),
      people: crew.map(personOf),
      caption: t.show(projectName(project)),
    }),
  };
}
