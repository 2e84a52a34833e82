import { inBothLanguages } from "../../content/language.ts";
import { joined, md, type Param, phrase } from "../../content/phrase.ts";
import { heldItem } from "../../content/world.ts";
import { animalsKept } from "../../services/farm/animals.ts";
import { comingHarvests, countByCrop, freePlots, willWither } from "../../services/farm/field.ts";
import { benches } from "../../services/farm/greenhouse.ts";
import { plantedTrees } from "../../services/farm/orchard.ts";
import { hasCompany } from "../../services/home/company.ts";
import { hasArrived } from "../../services/kernel/arrivals.ts";
import type { Game } from "../../services/kernel/game.ts";
import { bagOf, stack, stacks } from "../../services/kernel/inventory.ts";
import { jobs } from "../../services/kernel/machine-jobs.ts";
import { pedlarsRound } from "../../services/shop/pedlar.ts";
import { isInServer } from "../../services/together/company.ts";
import { action } from "../action.ts";
import { button, homeRow, PLANT } from "../common/buttons.ts";
import { firstLines } from "../common/lists.ts";
import { listScreen } from "../common/paging.ts";
import { farmPicture } from "../common/scenes.ts";
import { datePhrase, dotted, mention, readyIn, statusLines } from "../common/status.ts";
import { ANIMALS } from "../home/company.ts";
import { decorateButton } from "../home/decorating.ts";
import { LOOK } from "../home/look.ts";
import { farmTitle } from "../home/title.ts";
import type { Choice, Optional, Screen } from "../screen.ts";
import { PEDLAR } from "../shop/pedlar.ts";
import { choresButton, fertiliseButton } from "./chores.ts";
import { GREENHOUSE } from "./greenhouse.ts";
import { ORCHARD } from "./orchard.ts";
import { levelsLine } from "./skills.ts";

const MAX_FIELD_LINES = 3;
const MAX_MACHINE_LINES = 2;
const MAX_KINDS_NAMED = 3;

function fieldLines(game: Game): Param[] {
  return comingHarvests(game).map(({ crop, harvestDay, plots }) => {
    const what = stack(game, crop, plots);
    return willWither(game, { harvestDay }) ? phrase("farm.withers", { what }) : readyIn(game, what, harvestDay);
  });
}

function machineLines(game: Game): Param[] {
  return jobs.read(game.save).map((job) => readyIn(game, stack(game, job.product, job.count), job.readyDay));
}

/** All that is growing or being made. */
export function underWayScreen(game: Game, page: number): Screen {
  const lines = [...fieldLines(game), ...machineLines(game)];
  const farm = action("fazenda");
  return listScreen(game, { title: phrase("farm.underWay"), lines, reopen: farm, page, parent: farm });
}

/** Every kind with its count. Where names would not fit a phone, each goes by its sprite alone. */
function tallyLine(game: Game, heading: Param, counts: Readonly<Record<string, number>>): Optional<Param> {
  const kinds = Object.entries(counts);
  if (kinds.length <= MAX_KINDS_NAMED) return kinds.length > 0 && md`**${heading}** ${dotted(...stacks(game, counts))}`;
  const icons = kinds.map(([id, count]) => ({ ...heldItem(game.world, id), name: inBothLanguages(() => `×${count}`) }));
  return md`**${heading}** ${joined(" ", icons)}`;
}

/** A farm as anybody may see it: a visitor, or the channel. */
export function farmScreen(game: Game): Screen {
  const { save, world, account } = game;
  const herd = animalsKept(game).map(({ animal, count }) => md`${animal.emoji} ×${count}`);
  const growing = countByCrop(save.plantings.values());
  const making = bagOf(jobs.read(save).map(({ product, count }) => [product, count]));
  return {
    title: farmTitle(save),
    lines: [
      dotted(mention(account.userId), world, datePhrase(save.day)),
      levelsLine(game),
      herd.length > 0 && dotted(...herd),
      tallyLine(game, phrase("farm.field"), growing),
      tallyLine(game, phrase("kind.machine"), making),
    ],
    picture: farmPicture(game),
  };
}

export function sharedFarmScreen(game: Game): Screen {
  return { ...farmScreen(game), audience: "channel" };
}

/** What the farm has beyond its plots, each once it has come. */
function groundsChoices(game: Game): Optional<Choice>[] {
  const all = benches(game);
  const free = all.filter(({ harvestDay }) => harvestDay === undefined).length;
  const round = pedlarsRound(game);
  return [
    hasArrived(game, "orchard") && { ...ORCHARD, note: phrase("orchard.note", { count: plantedTrees(game).length }) },
    all.length > 0 && { ...GREENHOUSE, note: phrase("greenhouse.summary", { free }) },
    round && { ...PEDLAR, note: phrase("pedlar.away", { days: round.daysAway }) },
  ];
}

export function ownFarmScreen(game: Game): Screen {
  const field = fieldLines(game);
  const machines = machineLines(game);
  const free = freePlots(game).length;
  const isCut = field.length > MAX_FIELD_LINES || machines.length > MAX_MACHINE_LINES;
  const wholeList = button("📋", phrase("farm.underWay"), action("fazenda", { pagina: 0 }));
  return {
    title: farmTitle(game.save),
    picture: farmPicture(game),
    lines: statusLines(game),
    fields: [
      {
        name: phrase("farm.field"),
        lines: [...firstLines(field, MAX_FIELD_LINES), phrase("farm.free", { count: free })],
      },
      { name: phrase("kind.machine"), lines: firstLines(machines, MAX_MACHINE_LINES) },
    ],
    rows: [
      [
        choresButton(game),
        free > 0 && { ...PLANT, style: "primary" },
        fertiliseButton(game),
        isInServer(game) && button("📣", phrase("farm.show"), action("mostrar")),
      ],
      {
        placeholder: phrase("farm.more"),
        choices: [isCut && wholeList, ...groundsChoices(game), decorateButton(game), hasCompany(game) && ANIMALS, LOOK],
      },
      homeRow(game),
    ],
  };
}
