import { phrase } from "../src/content/phrase.ts";
import { giveGift, knowsOfGifts } from "../src/services/valley/gifts.ts";
import { defineCommand } from "../src/ui/command.ts";
import { backTo } from "../src/ui/common/buttons.ts";
import { hiddenNumber, inWorld } from "../src/ui/options.ts";
import { EVERYBODY, giftedScreen, giftPicker, giftSuggestions, recipientPicker } from "../src/ui/village/gifts.ts";
import { villagerSuggestions } from "../src/ui/village/villagers.ts";

export default defineCommand({
  name: "presentear",
  options: {
    npc: inWorld("villagers", villagerSuggestions),
    item: inWorld("items", giftSuggestions),
    pagina: hiddenNumber,
  },
  shortcut: {
    emoji: "🎁",
    label: phrase("friends.shortcut"),
    action: EVERYBODY,
    order: 45,
    shown: knowsOfGifts,
  },
  back: backTo(EVERYBODY),
  play(game, { npc, item, pagina }) {
    if (!npc) return recipientPicker(game, item, pagina);
    if (!item) return giftPicker(game, npc, pagina);
    return giftedScreen(game, npc, giveGift(game, npc, item));
  },
});
