import { md, type Param, phrase, timestamp } from "../../content/phrase.ts";
import { companions } from "../../services/home/company.ts";
import type { Game, Session } from "../../services/kernel/game.ts";
import { thisDay } from "../../services/kernel/real-dates.ts";
import { isOn } from "../../services/kernel/switches.ts";
import {
  callsLeft,
  FAVOUR_GOLD,
  type Favour,
  FRIENDS_A_DAY,
  isWelcome,
  mayCallOn,
} from "../../services/neighbours/favours.ts";
import { NOTES } from "../../services/neighbours/guestbook.ts";
import { canTradeWith } from "../../services/together/company.ts";
import { action } from "../action.ts";
import { backTo, button, panelOrStart } from "../common/buttons.ts";
import { cabinPicture } from "../common/scenes.ts";
import { farmScreen } from "../farm/farm.ts";
import type { Button, Menu, Optional, Screen, UserMenu } from "../screen.ts";
import { TRADE } from "../together/goods.ts";

export const PROFILE = button("🪪", phrase("profile.shortcut"), action("perfil"));
export const VISIT = button("🚪", phrase("visit.shortcut"), action("visitar"));

const NEIGHBOUR_MENU: UserMenu = { placeholder: phrase("visit.prompt"), pickUserFor: action("visitar") };

export function whoToVisitScreen(session: Session): Screen {
  return {
    title: md`${VISIT.emoji ?? ""} ${VISIT.label}`,
    lines: [
      phrase("visit.intro"),
      isOn(session, "neighbours") && phrase("neighbours.intro", { most: FRIENDS_A_DAY, gold: FAVOUR_GOLD }),
    ],
    rows: [NEIGHBOUR_MENU, [panelOrStart(session)]],
  };
}

function favourLine(session: Session, theirs: Game): Param {
  if (!mayCallOn(session, theirs, "favoured")) {
    return phrase("neighbours.spent", { wait: timestamp(thisDay(session).endsAt) });
  }
  return phrase("neighbours.left", { count: callsLeft(session, "favoured"), gold: FAVOUR_GOLD });
}

function favourButtons(session: Session, theirs: Game): Optional<Button>[] {
  const disabled = !mayCallOn(session, theirs, "favoured");
  const offer = (emoji: string, favor: Favour): Button => {
    const does = action("visita-favor", { jogador: theirs.account.userId, favor });
    return { ...button(emoji, phrase(`neighbours.favour.${favor}`), does, "success"), disabled };
  };
  return [offer("💧", "regar"), companions(theirs).length > 0 && offer("🐾", "carinho")];
}

function noteMenu({ account }: Game): Menu {
  const choices = NOTES.map((recado) => ({
    label: phrase(`neighbours.note.${recado}`),
    action: action("visita-recado", { jogador: account.userId, recado }),
  }));
  return { placeholder: phrase("neighbours.leaveNote"), choices };
}

export function visitScreen(session: Session, theirs: Game, isIndoors: boolean): Screen {
  const jogador = theirs.account.userId;
  const door = isIndoors
    ? button("🌾", phrase("decorate.area.farm"), action("visitar", { jogador }))
    : button("🛖", phrase("decorate.area.cabin"), action("visitar", { jogador, cabana: true }));
  const trade = { ...TRADE, action: action("trocar", { jogador }) };
  const profile = isOn(session, "neighbours") && { ...PROFILE, action: action("perfil", { jogador }) };
  const farm = farmScreen(theirs);
  const mayCall = isWelcome(session, theirs);
  const standing = mayCall && md`-# ${favourLine(session, theirs)}`;
  const { events } = session;
  // A phone has room for one menu here, so the note is offered once the favour is done.
  const offersNote = mayCall && mayCallOn(session, theirs, "noted") && !mayCallOn(session, theirs, "favoured");
  return {
    ...farm,
    // What the guest has just done takes the place of the farm's details.
    lines: [...(events.length > 0 ? events : farm.lines), standing],
    ...(isIndoors && { picture: cabinPicture(theirs) }),
    rows: [
      [...(mayCall ? favourButtons(session, theirs) : []), door],
      offersNote ? noteMenu(theirs) : NEIGHBOUR_MENU,
      [offersNote ? backTo(VISIT.action) : panelOrStart(session), profile, canTradeWith(session, theirs) && trade],
    ],
  };
}
