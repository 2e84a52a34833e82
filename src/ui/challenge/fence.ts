// What works inside a run. Whatever is not listed is refused there and left off its screens, so a new command that
// deals with other players or the real date keeps out of the challenge without knowing of it.
import type { Action, CommandName } from "../action.ts";
import { compact, type Optional, type Row, type Screen } from "../screen.ts";

/** These read and change nothing but the run. */
export const RUN_COMMANDS: ReadonlySet<string> = new Set<CommandName>([
  ...(["status", "ir", "esperar", "pausar", "dormir", "desmaiar", "dormir-ate-colher"] as const),
  ...(["inventario", "almanaque", "habilidades", "comer", "comer-ate-encher", "craftar", "vestir"] as const),
  ...(["coletar", "pescar", "minerar", "fisgada", "cavar", "bilhetes", "procurar"] as const),
  ...(["fazenda", "plantar", "replantar", "regar", "adubar", "tarefas", "animais"] as const),
  ...(["bichos", "cuidar", "estufa", "estufa-bancada", "estufa-limpar"] as const),
  ...(["comprar", "vender", "vender-tudo", "melhorar", "melhoria-buscar"] as const),
  ...(["combater", "lutar-tudo", "descer", "veio", "veio-cavar", "veio-guardar"] as const),
  ...(["encontro", "encontro-escolher", "geodos", "conversar", "conversa-cena", "conversa-resposta"] as const),
]);

/** These are about the account, and work even once the run is over. */
export const ACCOUNT_COMMANDS = /^(desafio|campanha|comecar|cancelar|preferencias|ajuda|exportar|apagar|album)\b/;

export function worksInRun({ command }: Pick<Action, "command">): boolean {
  return RUN_COMMANDS.has(command) || ACCOUNT_COMMANDS.test(command);
}

function fencedRow(row: Row): Optional<Row> {
  if ("pickUserFor" in row) return undefined;
  if ("choices" in row) return { ...row, choices: compact(row.choices).filter(({ action }) => worksInRun(action)) };
  return compact(row).filter((each) => "url" in each || worksInRun(each.action));
}

/** A screen without the buttons that a run would refuse. */
export function fenced(screen: Screen): Screen {
  const { rows = [] } = screen;
  return {
    ...screen,
    rows(shortcuts) {
      const all = typeof rows === "function" ? rows(shortcuts.filter(({ action }) => worksInRun(action))) : rows;
      return compact(all).map(fencedRow);
    },
  };
}
