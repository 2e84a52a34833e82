import { joined, md, type Param, phrase } from "../../content/phrase.ts";
import type { Upgrade } from "../../content/world.ts";
import type { Game } from "../../services/kernel/game.ts";
import { canAfford, upgradesOnOffer } from "../../services/shop/upgrades.ts";
import { itemNeed } from "../../services/valley/quests.ts";
import { action, walking } from "../action.ts";
import { button, FARM_VIEW, homeRow, PLANT, UPGRADES } from "../common/buttons.ts";
import { materialNotes } from "../common/goods.ts";
import { putFirst } from "../common/lists.ts";
import { describePerks } from "../common/perks.ts";
import { pickerScreen } from "../common/picker.ts";
import { resultScreen } from "../common/result.ts";
import { farmPicture } from "../common/scenes.ts";
import { dotted, statusFooter } from "../common/status.ts";
import { surpriseOffers } from "../common/surprises.ts";
import type { Suggestion } from "../options.ts";
import { compact, type Screen } from "../screen.ts";
import { errandButtons } from "../village/errands.ts";
import { lookUps } from "../village/needs.ts";

const MOST_ERRANDS = 3;

function costOf(game: Game, upgrade: Upgrade): Param {
  const materials = materialNotes(game, upgrade.items);
  return md`${canAfford(game, upgrade) ? "✅ " : ""}${joined(", ", [phrase("gold", { gold: upgrade.gold }), ...materials])}`;
}

export function upgradeSuggestions(game: Game): Suggestion[] {
  const cheapestFirst = upgradesOnOffer(game).sort((a, b) => a.gold - b.gold);
  const ordered = putFirst(cheapestFirst, (upgrade) => canAfford(game, upgrade));
  return ordered.map((entry) => ({ entry, note: dotted(costOf(game, entry), ...describePerks(entry.perks)) }));
}

export function upgradeScreen(game: Game, upgrade: Upgrade): Screen {
  const needs = Object.entries(upgrade.items).map(([id, count]) => itemNeed(game, id, count));
  const errands = errandButtons(game, needs, (item, ate) => walking("melhoria-buscar", { ver: upgrade, item, ate }));
  const offers = game.events.length > 0 ? surpriseOffers(game).slice(0, 1) : [];
  const style = canAfford(game, upgrade) ? "success" : "secondary";
  const buy = button("⬆️", phrase("upgrades.buy"), walking("melhorar", { melhoria: upgrade }), style);
  return {
    title: upgrade,
    lines: [
      ...game.events,
      ...offers.map((offer) => offer.line),
      md`*${upgrade.description}*`,
      dotted(...describePerks(upgrade.perks)),
      costOf(game, upgrade),
      ...statusFooter(game),
    ],
    rows: [
      [buy, ...compact([...offers.map((offer) => offer.button), ...errands]).slice(0, MOST_ERRANDS)],
      { placeholder: phrase("quests.lookUp"), choices: lookUps(needs) },
      homeRow(game, UPGRADES.action),
    ],
  };
}

export function upgradedScreen(game: Game, upgrade: Upgrade): Screen {
  const screen = resultScreen(game, [
    (upgrade.perks.coop ?? upgrade.perks.barn) !== undefined &&
      button("🐔", phrase("animals.title"), action("animais"), "success"),
    upgrade.perks.plots !== undefined && { ...PLANT, style: "success" },
    UPGRADES,
    FARM_VIEW,
  ]);
  return { ...screen, picture: upgrade.building && farmPicture(game) };
}

export function upgradePicker(game: Game, wantedPage?: number): Screen {
  return pickerScreen(game, {
    title: phrase("upgrades.title"),
    prompt: phrase("upgrades.prompt"),
    empty: phrase("upgrades.empty"),
    suggestions: upgradeSuggestions(game),
    notesBelow: true,
    reopen: UPGRADES.action,
    option: "ver",
    page: wantedPage,
  });
}
