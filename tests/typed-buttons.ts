// The type checker reads this file. Each line after a directive must fail to compile.
import { action } from "../src/ui/action.ts";

// @ts-expect-error: there is no such command
action("colher");
// @ts-expect-error: it has no such option
action("coletar", { quantidade: 2 });
// @ts-expect-error: the option is a number
action("coletar", { vezes: "2" });
// @ts-expect-error: it is not one of the keywords
action("combater", { acao: "chutar" });
// @ts-expect-error: a required option is missing
action("replantar");
// @ts-expect-error: it has no options at all
action("pausar", { pagina: 1 });
