import { phrase } from "../src/content/phrase.ts";
import { type Game, requireGame } from "../src/services/kernel/game.ts";
import { MAX_GOLD, MAX_STACK } from "../src/services/kernel/inventory.ts";
import { refuse } from "../src/services/kernel/refusal.ts";
import {
  requireNeighbour,
  requirePartners,
  requireSomebodyElse,
  requireTrading,
} from "../src/services/together/company.ts";
import {
  confirmTrade,
  dropTrade,
  requireTrade,
  setTerm,
  setTerms,
  versionBetween,
} from "../src/services/together/trade.ts";
import type { Call } from "../src/ui/call.ts";
import { type Command, defineAction, defineCommand } from "../src/ui/command.ts";
import { flag, hiddenNumber, integer, inWorld, quantity, required, user } from "../src/ui/options.ts";
import type { Answer } from "../src/ui/screen.ts";
import { TRADE, tradableGoods, tradableItems } from "../src/ui/together/goods.ts";
import {
  goldForm,
  partnerScreen,
  tradeAmountScreen,
  tradeCallScreen,
  tradeClosedScreen,
  tradeItemsScreen,
  tradeScreen,
} from "../src/ui/together/trade.ts";

const gold = integer(0, MAX_GOLD);
// The partner, the item and the terms' version have one letter each, to leave a button room for the longest ids.
const j = required(user);
const i = inWorld("items");
const v = hiddenNumber;

/** One unit of work on both players' campaigns. */
function withPartner(call: Call, userId: string, rule: (mine: Game, theirs: Game) => Answer): Promise<Answer> {
  requireSomebodyElse(call.player, userId);
  return call.together([userId], (mine, theirs) => {
    requireTrading(mine);
    const games = [requireGame(mine), requireNeighbour(theirs)] as const;
    requirePartners(...games);
    return rule(...games);
  });
}

/** For a button that changes the terms: if they are no longer those that it was drawn for, it shows them instead. */
function withTerms(
  call: Call,
  args: { j: string; v?: number | undefined },
  rule: (mine: Game, theirs: Game) => Answer,
): Promise<Answer> {
  return withPartner(call, args.j, (mine, theirs) =>
    args.v === versionBetween(mine, theirs) ? rule(mine, theirs) : tradeScreen(mine, theirs, { changed: true }),
  );
}

export default defineCommand({
  name: "trocar",
  onUser: phrase("onUser.trocar"),
  options: {
    jogador: user,
    dar: inWorld("items", tradableGoods),
    quantidade: quantity,
    ouro: gold,
    pedir: inWorld("items", tradableItems),
    "pedir-quantidade": quantity,
    "pedir-ouro": gold,
  },
  needsSave: true,
  run(call, { jogador, dar, quantidade = 1, ouro, pedir, "pedir-quantidade": asked = 1, "pedir-ouro": askedGold }) {
    const hasGold = ouro !== undefined || askedGold !== undefined;
    if (!jogador) {
      return call.play((game) => {
        requireTrading(game);
        return dar || pedir || hasGold ? refuse("tradeWithWhom") : partnerScreen();
      });
    }
    return withPartner(call, jogador, (mine, theirs) => {
      setTerms(mine, theirs, {
        give: { item: dar, count: quantidade, gold: ouro },
        get: { item: pedir, count: asked, gold: askedGold },
      });
      return tradeScreen(mine, theirs);
    });
  },
});

export const opening = defineAction({
  name: "troca-abrir",
  options: { j },
  needsSave: true,
  run: (call, args) =>
    withPartner(call, args.j, (mine, theirs) => {
      requireTrade(mine, theirs);
      return tradeScreen(mine, theirs);
    }),
});

/** Asks which item, and then how many. */
function itemAction(name: string, { asking }: { asking: boolean }): Command {
  return defineAction({
    name,
    options: { j, v, i, pagina: hiddenNumber },
    needsSave: true,
    run: (call, args) =>
      withTerms(call, args, (mine, theirs) =>
        args.i ? tradeAmountScreen(mine, theirs, asking, args.i) : tradeItemsScreen(mine, theirs, asking, args.pagina),
      ),
  });
}

export const giving = itemAction("troca-item", { asking: false });
export const asking = itemAction("troca-pedir", { asking: true });

export const changing = defineAction({
  name: "troca",
  options: { j, v, i: required(i), q: required(integer(0, MAX_STACK)), pede: flag },
  needsSave: true,
  run: (call, args) =>
    withTerms(call, args, (mine, theirs) => {
      setTerm(mine, theirs, { item: args.i, amount: args.pede ? -args.q : args.q });
      return tradeScreen(mine, theirs);
    }),
});

export const pricing = defineAction({
  name: "troca-ouro",
  options: { j, v, pede: flag, ouro: gold },
  needsSave: true,
  run: (call, { pede, ouro, ...args }) =>
    withTerms(call, args, (mine, theirs) => {
      if (ouro === undefined) return goldForm(mine, theirs, pede);
      setTerm(mine, theirs, { amount: pede ? -ouro : ouro });
      return tradeScreen(mine, theirs);
    }),
});

export const confirming = defineAction({
  name: "troca-confirmar",
  guarded: true,
  options: { j, v },
  needsSave: true,
  back: TRADE,
  run: (call, args) =>
    withPartner(call, args.j, (mine, theirs) => {
      const outcome = confirmTrade(mine, theirs, args.v);
      if (outcome === "called") return tradeCallScreen(mine, theirs, requireTrade(mine, theirs));
      if (outcome === "done") return tradeClosedScreen(mine);
      return tradeScreen(mine, theirs, { changed: outcome === "changed" });
    }),
});

export const declining = defineAction({
  name: "troca-desistir",
  options: { j, v },
  needsSave: true,
  run: (call, args) =>
    withPartner(call, args.j, (mine, theirs) => {
      if (dropTrade(mine, theirs, args.v) === "changed") return tradeScreen(mine, theirs, { changed: true });
      return tradeClosedScreen(mine);
    }),
});
