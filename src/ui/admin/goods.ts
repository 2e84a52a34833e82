import type { Grant } from "../../admin/players.ts";
import { phrase } from "../../content/phrase.ts";
import { amountHeld, describeAmount } from "../../services/admin/goods.ts";
import type { Game } from "../../services/kernel/game.ts";
import { action, unfinished } from "../action.ts";
import { button } from "../common/buttons.ts";
import { MAX_NUMBER_LENGTH } from "../common/number-form.ts";
import { mention } from "../common/status.ts";
import { type Form, form, type Screen } from "../screen.ts";
import { ADMIN_MENU } from "./buttons.ts";

export function amountForm(jogador: string, isGiving: boolean): Form {
  return form({
    title: phrase(isGiving ? "admin.button.give" : "admin.button.take"),
    submit: unfinished(isGiving ? "admin dar" : "admin tirar", { jogador }),
    inputs: [
      { name: "item", label: phrase("admin.form.item"), maxLength: 100 },
      { name: "quantidade", label: phrase("admin.form.amount"), maxLength: MAX_NUMBER_LENGTH, value: "1" },
    ],
  });
}

export function goodsMovedScreen(theirs: Game, { deed, good, count }: Grant): Screen {
  const { userId } = theirs.account;
  const goods = describeAmount(theirs, good, count);
  const told = { goods, player: mention(userId), name: theirs.save.name, now: amountHeld(theirs, good) };
  const view = button("👤", phrase("admin.button.view"), action("admin ver", { jogador: userId }));
  return { tone: "good", lines: [phrase(`admin.${deed}`, told)], rows: [[ADMIN_MENU, view]] };
}
