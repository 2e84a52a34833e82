import { eraseOrOffer } from "../src/admin/erasure.ts";
import { erasedScreen, erasureScreen } from "../src/ui/account/erasure.ts";
import { defineCommand } from "../src/ui/command.ts";
import { flag, hidden, hiddenNumber } from "../src/ui/options.ts";

export default defineCommand({
  name: "apagar",
  always: true,
  options: { oferta: hiddenNumber, todos: hidden(flag) },
  async run(call, { oferta, todos = false }) {
    const outcome = await eraseOrOffer(call, todos, oferta);
    return outcome === "erased" ? erasedScreen(todos) : erasureScreen(outcome, todos);
  },
});
