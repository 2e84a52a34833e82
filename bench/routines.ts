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

/** What a screen leads with: to give, help or answer while that is possible today, and otherwise to move on. */
const tapFirst: Routine = (player) => {
  const last = player.last as Reply;
  return kept(player, player.user.click(last, last.buttons.find(({ disabled }) => !disabled) ?? ""));
};

const visit: Routine = (player) => type("visitar", { jogador: player.seat?.neighbourId })(player);

/** The panel leads to a visitor from the fourth day. Before that, its menu does. */
const meetVisitor: Routine = (player) => {
  const last = player.last as Reply;
  const lead = last.buttons.find(({ customId }) => customId?.endsWith("|visitante"));
  return lead ? kept(player, player.user.click(last, lead)) : pick(/^Visitantes$/)(player);
};

/** These come once a real day, which has several of the game's. So a player runs one each game day, in turn. */
const ERRANDS: readonly (readonly Routine[])[] = [
  [type("correio"), tap(/Álbum/), type("desafio")],
  [type("meta"), tapFirst, type("perfil")],
  [visit, tapFirst, tapFirst],
  [type("status"), meetVisitor, tapFirst],
];

const errand =
  (step: number): Routine =>
  (player) => {
    const day = Math.floor(player.step / VARIED_DAY_STEPS);
    const steps = ERRANDS[((player.seat?.number ?? 0) + day) % ERRANDS.length] ?? [];
    return (steps[step] as Routine)(player);
  };

/** A varied day: 18 commands, 21 taps, 9 autocompletes and an errand of three steps. */
const A_VARIED_DAY: readonly Routine[] = [
  errand(0),
  errand(1),
  errand(2),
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
