import type { Reply } from "../src/sandbox/sandbox.ts";
import type { Player, Routine } from "./load.ts";

const GATHERS_A_DAY = 18;
export const PLAIN_DAY_STEPS = GATHERS_A_DAY + 1;

/** A day is 18 gathers and a sleep, with its morning picture. */
export const gatherAndSleep: Routine = ({ user, step }) =>
  step % PLAIN_DAY_STEPS === GATHERS_A_DAY ? user.command("dormir") : user.command("coletar", { item: "madeira" });

async function kept(player: Player, sent: Promise<Reply>): Promise<Reply> {
  player.last = await sent;
  return player.last;
}

const type =
  (name: string, options = {}): Routine =>
  (player) =>
    kept(player, player.user.command(name, options));

const tap =
  (label: RegExp): Routine =>
  (player) =>
    kept(player, player.user.click(player.last as Reply, label));

const pick =
  (label: RegExp): Routine =>
  (player) => {
    const last = player.last as Reply;
    const choice = last.menus.flatMap((menu) => menu.options).find((option) => label.test(option.label));
    return kept(player, player.user.select(last, choice?.value ?? ""));
  };

const complete =
  (name: string, option: string, typed: string): Routine =>
  ({ user }) =>
    user.autocomplete(name, option, typed).then(() => undefined);

const again = tap(/^De novo$/);

/** A varied day: 18 commands, 21 taps and 9 autocompletes. Five replies have a picture. */
const A_VARIED_DAY: readonly Routine[] = [
  type("status"),
  tap(/^Coletar$/),
  pick(/^Madeira$/),
  again,
  again,
  again,
  complete("coletar", "item", ""),
  complete("coletar", "item", "sem"),
  type("coletar", { item: "semente-silvestre" }),
  complete("craftar", "receita", "c"),
  complete("craftar", "receita", "cer"),
  type("craftar", { receita: "cerca" }),
  type("craftar"),
  type("inventario"),
  pick(/^Madeira$/),
  type("plantar"),
  complete("ir", "destino", "pra"),
  type("ir", { destino: "praia" }),
  tap(/^Pescar$/),
  pick(/^Sardinha$/),
  again,
  again,
  again,
  type("ir", { destino: "caverna" }),
  complete("minerar", "item", "co"),
  type("minerar", { item: "minerio-cobre" }),
  again,
  again,
  type("combater", { monstro: "gosma", acao: "golpear" }),
  tap(/^Golpear$/),
  tap(/^Defender$/),
  tap(/^Fugir$/),
  type("conversar"),
  pick(/^Rosa$/),
  type("calendario"),
  type("ir", { destino: "loja" }),
  tap(/^Comprar$/),
  tap(/^Vender produção$/),
  tap(/^Vender por/),
  complete("comprar", "item", "pa"),
  type("comprar", { item: "pao" }),
  complete("comer", "item", ""),
  type("comer", { item: "pao" }),
  complete("vender", "item", "ce"),
  type("vender", { item: "cerca" }),
  tap(/^Pausar$/),
  type("ajuda"),
  type("dormir"),
];

export const variedDay: Routine = (player) => (A_VARIED_DAY[player.step % A_VARIED_DAY.length] as Routine)(player);
export const VARIED_DAY_STEPS = A_VARIED_DAY.length;
