import { phrase } from "../../content/phrase.ts";
import type { Session } from "../../services/kernel/game.ts";
import { activeSave } from "../../services/kernel/save.ts";
import { action } from "../action.ts";
import { button, PANEL, START } from "../common/buttons.ts";
import type { Button } from "../screen.ts";

export const CAMPAIGNS = button("📚", phrase("button.campaigns"), action("campanha"));

/** The way out of a screen that also works without a campaign. */
export function panelOrStart(session: Session | undefined): Button {
  return session && activeSave(session.account) ? PANEL : START;
}
