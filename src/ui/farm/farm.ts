import { joined, type Param, phrase } from "../../content/phrase.ts";
import { SKILLS } from "../../content/vocabulary.ts";
import { animalsKept } from "../../services/farm/animals.ts";
import { freePlots, willWither } from "../../services/farm/field.ts";
import type { Game } from "../../services/kernel/game.ts";
import { stack } from "../../services/kernel/inventory.ts";
import { jobs } from "../../services/kernel/jobs.ts";
import { farmPicture } from "../common/scenes.ts";
import { datePhrase, dotted, mention } from "../common/status.ts";
import { skillLine } from "../panel/panel.ts";
import type { Screen } from "../screen.ts";

/** Plots of the same crop and harvest day make one line, the soonest first. */
function fieldLines(game: Game): Param[] {
  const groups = new Map<string, { crop: string; harvestDay: number; plots: number }>();
  for (const { crop, harvestDay } of game.save.plantings.values()) {
    const key = `${crop}:${harvestDay}`;
    groups.set(key, { crop, harvestDay, plots: (groups.get(key)?.plots ?? 0) + 1 });
  }
  return [...groups.values()]
    .sort((a, b) => a.harvestDay - b.harvestDay)
    .map(({ crop, harvestDay, plots }) => {
      const what = stack(game, crop, plots);
      return willWither(game, { harvestDay }) ? phrase("farm.withers", { what }) : readyIn(game, what, harvestDay);
    });
}

function readyIn({ save }: Game, what: Param, day: number): Param {
  return phrase("farm.ready", { what, days: Math.max(1, day - save.day) });
}

/** A farm as anybody may see it: its owner, a visitor, or the channel. */
export function farmScreen(game: Game): Screen {
  const { save, world, account } = game;
  const animals = animalsKept(game).map(({ animal, count }) => phrase("stack", { count, item: animal }));
  const working = jobs.read(save).map((job) => readyIn(game, stack(game, job.product, job.count), job.readyDay));
  return {
    title: phrase("farm.title", { name: save.name }),
    lines: [dotted(mention(account.userId), world, datePhrase(save.day))],
    fields: [
      {
        name: phrase("farm.field"),
        inline: true,
        lines: [...fieldLines(game), phrase("farm.free", { count: freePlots(game).length })],
      },
      { name: phrase("skills.title"), inline: true, lines: SKILLS.map((skill) => skillLine(game, skill)) },
      animals.length > 0 && { name: phrase("animals.title"), lines: [joined(", ", animals)] },
      { name: phrase("kind.machine"), lines: working },
    ],
    picture: farmPicture(game),
  };
}
