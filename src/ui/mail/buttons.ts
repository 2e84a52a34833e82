import { phrase } from "../../content/phrase.ts";
import type { Game } from "../../services/kernel/game.ts";
import { hasLetterWaiting, knowsOfMail } from "../../services/mail/mail.ts";
import { action } from "../action.ts";
import { button } from "../common/buttons.ts";
import type { Button, Optional } from "../screen.ts";

export const MAIL = button("📬", phrase("mail.shortcut"), action("correio"));

export function mailLead(game: Game): Optional<Button> {
  return knowsOfMail(game) && hasLetterWaiting(game) && { ...MAIL, style: "success" };
}
