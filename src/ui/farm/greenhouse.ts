import { md, type Param, phrase } from "../../content/phrase.ts";
import { type Bench, benches, PLANTS_A_BENCH, profitUnderGlass, sowingCost } from "../../services/farm/greenhouse.ts";
import type { Game } from "../../services/kernel/game.ts";
import { stack } from "../../services/kernel/inventory.ts";
import { action, walking } from "../action.ts";
import { backTo, button, FARM_VIEW, homeRow } from "../common/buttons.ts";
import { pickerScreen } from "../common/picker.ts";
import { orchardPicture } from "../common/scenes.ts";
import { readyIn, statusFooter } from "../common/status.ts";
import { eventsOr, type Screen } from "../screen.ts";

export const GREENHOUSE = button("🪴", phrase("greenhouse.title"), action("estufa"));

function benchLine(game: Game, { crop, harvestDay }: Bench): Param {
  if (!crop || harvestDay === undefined) return phrase("greenhouse.free");
  return readyIn(game, stack(game, crop.id, PLANTS_A_BENCH), harvestDay);
}

export function greenhouseScreen(game: Game): Screen {
  const all = benches(game);
  const lines = all.map((bench) => md`**${bench.number}** · ${benchLine(game, bench)}`);
  return {
    title: md`🪴 ${phrase("greenhouse.title")}`,
    lines: [...eventsOr(game, lines), ...statusFooter(game)],
    picture: orchardPicture(game, "greenhouse.title"),
    rows: [
      all.map(({ number, crop, harvestDay }) => {
        const open = action("estufa-bancada", { bancada: number });
        const label = phrase("greenhouse.bench", { number });
        return harvestDay === undefined ? button("🌱", label, open, "primary") : button(crop?.emoji, label, open);
      }),
      homeRow(game, FARM_VIEW.action),
    ],
  };
}

function sowingScreen(game: Game, { number }: Bench, page: number | undefined): Screen {
  const crops = game.world.crops.all.toSorted((a, b) => profitUnderGlass(b) - profitUnderGlass(a));
  return pickerScreen(game, {
    title: phrase("greenhouse.bench", { number }),
    prompt: phrase("greenhouse.prompt"),
    empty: phrase("greenhouse.noCrops"),
    intro: [md`-# ${phrase("greenhouse.intro", { plants: PLANTS_A_BENCH })}`, ""],
    suggestions: crops.map((entry) => ({
      entry,
      note: phrase("greenhouse.note", { gold: sowingCost(entry), days: entry.days, regrow: entry.regrow ?? 0 }),
    })),
    notesBelow: true,
    reopen: walking("estufa-bancada", { bancada: number }),
    option: "cultura",
    page,
    parent: GREENHOUSE.action,
  });
}

export function benchScreen(game: Game, bench: Bench, page?: number): Screen {
  const { number, crop, harvestDay } = bench;
  if (!crop || harvestDay === undefined) return sowingScreen(game, bench, page);
  const clear = walking("estufa-limpar", { bancada: number, dia: harvestDay });
  return {
    title: phrase("greenhouse.bench", { number }),
    lines: [benchLine(game, bench), phrase("greenhouse.then", { regrow: crop.regrow ?? 0 }), ...statusFooter(game)],
    rows: [[backTo(GREENHOUSE.action), button("🧹", phrase("greenhouse.clear"), clear, "danger")]],
  };
}
