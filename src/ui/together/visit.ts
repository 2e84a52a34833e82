import { md, phrase } from "../../content/phrase.ts";
import type { Game, Session } from "../../services/kernel/game.ts";
import { canTradeWith } from "../../services/together/company.ts";
import { panelOrStart } from "../account/buttons.ts";
import { action } from "../action.ts";
import { button } from "../common/buttons.ts";
import { cabinPicture } from "../common/scenes.ts";
import { farmScreen } from "../farm/farm.ts";
import type { Screen, UserMenu } from "../screen.ts";
import { TRADE } from "./goods.ts";

export const VISIT = button("🚪", phrase("visit.shortcut"), action("visitar"));

const NEIGHBOUR_MENU: UserMenu = { placeholder: phrase("visit.prompt"), pickUserFor: action("visitar") };

export function whoToVisitScreen(session: Session): Screen {
  return {
    title: md`${VISIT.emoji ?? ""} ${VISIT.label}`,
    lines: [phrase("visit.intro")],
    rows: [NEIGHBOUR_MENU, [panelOrStart(session)]],
  };
}

export function visitScreen(session: Session, theirs: Game, isIndoors: boolean): Screen {
  const jogador = theirs.account.userId;
  const door = isIndoors
    ? button("🌾", phrase("decorate.area.farm"), action("visitar", { jogador }))
    : button("🛖", phrase("decorate.area.cabin"), action("visitar", { jogador, cabana: true }));
  const trade = { ...TRADE, action: action("trocar", { jogador }) };
  return {
    ...farmScreen(theirs),
    ...(isIndoors && { picture: cabinPicture(theirs) }),
    rows: [NEIGHBOUR_MENU, [panelOrStart(session), door, canTradeWith(session, theirs) && trade]],
  };
}
