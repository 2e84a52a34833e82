import { KEEPSAKES_A_PAGE } from "../../content/album.ts";
import { md, type Param, phrase, timestamp } from "../../content/phrase.ts";
import { spriteOf } from "../../content/sprites.ts";
import { hasKeepsakesToShow, keepsakesOwned } from "../../services/album/album.ts";
import { featsOf } from "../../services/feats/feats.ts";
import { outOfRun } from "../../services/kernel/challenge.ts";
import { deedsDone } from "../../services/kernel/deeds.ts";
import type { Game, Session } from "../../services/kernel/game.ts";
import { activeSave } from "../../services/kernel/save.ts";
import { isOn } from "../../services/kernel/switches.ts";
import { type GuestbookEntry, guestbookOf } from "../../services/neighbours/guestbook.ts";
import { nextCompanyTitle, proudestFinds, titleOf, titlesEarned } from "../../services/neighbours/profile.ts";
import { isOnInServer } from "../../services/together/company.ts";
import { action } from "../action.ts";
import { button, homeRow, panelOrStart } from "../common/buttons.ts";
import { pickerScreen } from "../common/picker.ts";
import { farmOf, skyOf } from "../common/scenes.ts";
import { datePhrase, dotted, mention } from "../common/status.ts";
import { FEATS } from "../feats/own.ts";
import { farmTitle } from "../home/title.ts";
import { compact, type Picture, type Screen } from "../screen.ts";
import { dropByButton, START_A_FARM } from "../square/buttons.ts";
import { PROFILE, VISIT } from "./visit.ts";

const GUESTBOOK = button("📖", phrase("neighbours.guestbook"), action("recados"));

/** The card is taken on a fine morning, whatever the farm's hour and weather. */
const MORNING = { weather: "sol", hour: 10 } as const;

/** The latest keepsakes, oldest first, and then the places that they have yet to fill. */
function shelfOf(game: Game): (string | null)[] {
  const latest = keepsakesOwned(game).slice(0, KEEPSAKES_A_PAGE).map(spriteOf).reverse();
  return Array.from({ length: KEEPSAKES_A_PAGE }, (_, place) => latest[place] ?? null);
}

function profilePicture(game: Game): Picture {
  const { name } = game.save;
  const title = titleOf(game);
  const finds = proudestFinds(game);
  return {
    alt: phrase("profile.alt", { name, title: title.name }),
    scene: (t) => ({
      kind: "profile",
      ...farmOf(game),
      sky: { ...skyOf(game), ...MORNING },
      name,
      title: t.show(title.name),
      finds: finds.map(spriteOf),
      keepsakes: hasKeepsakesToShow(game) ? shelfOf(game) : [],
    }),
  };
}

/** As anybody may see it. */
function profileCard(game: Game): Screen {
  const { save, world } = game;
  const finds = proudestFinds(game);
  const feats = isOn(game, "feats") ? featsOf(save).length : 0;
  const keepsakes = isOn(game, "album") ? keepsakesOwned(game).length : 0;
  const favours = { done: deedsDone(game, "favoursDone"), received: deedsDone(game, "favoursReceived") };
  const counts = compact([
    feats > 0 && phrase("profile.feats", { feats }),
    keepsakes > 0 && phrase("profile.keepsakes", { keepsakes }),
  ]);
  return {
    title: md`${save.name}`,
    lines: [
      md`**${titleOf(game)}**`,
      md`-# ${dotted(farmTitle(save), world, datePhrase(save.day))}`,
      finds.length > 0 && phrase("profile.finds", { finds }),
      counts.length > 0 && dotted(...counts),
      isOnInServer(game, "neighbours") && phrase("profile.favours", favours),
    ],
    picture: profilePicture(game),
  };
}

export function ownProfileScreen(game: Game): Screen {
  const card = profileCard(game);
  const hasNeighbours = isOnInServer(game, "neighbours");
  const show = button("📣", phrase("farm.show"), action("perfil-mostrar"));
  const titles = button("🎖️", phrase("profile.titles"), action("titulos"));
  return {
    ...card,
    lines: [...game.events, ...card.lines],
    rows: [
      [titles, hasNeighbours && GUESTBOOK],
      [isOnInServer(game, "feats") && FEATS, hasNeighbours && show],
      homeRow(game),
    ],
  };
}

export function sharedProfileScreen(game: Game): Screen {
  return { ...profileCard(game), audience: "channel", rows: [[dropByButton(game)], [START_A_FARM]] };
}

export function neighbourProfileScreen(session: Session, theirs: Game): Screen {
  const visit = { ...VISIT, action: action("visitar", { jogador: theirs.account.userId }) };
  return { ...profileCard(theirs), rows: [[panelOrStart(session), visit]] };
}

export function titlesScreen(game: Game, page: number | undefined): Screen {
  const worn = titleOf(game);
  const next = isOnInServer(game, "neighbours") && nextCompanyTitle(game);
  return pickerScreen(game, {
    title: phrase("profile.titles"),
    prompt: phrase("profile.prompt"),
    empty: "",
    intro: [
      phrase("profile.howToEarn"),
      next && phrase("profile.next", { title: next, deed: next.deed ?? "", times: next.times ?? 0 }),
    ],
    suggestions: titlesEarned(game).map((entry) => ({
      entry,
      note: entry === worn ? phrase("profile.worn") : undefined,
    })),
    reopen: action("titulos"),
    option: "titulo",
    page,
    parent: PROFILE.action,
  });
}

function guestbookLine({ userId, at, note }: GuestbookEntry): Param {
  const caller = md`**${mention(userId)}** · ${timestamp(at)}`;
  return note ? md`${caller}\n> ${phrase(`neighbours.note.${note}`)}` : caller;
}

export function guestbookScreen(game: Game, callers: readonly Session[]): Screen {
  const calls = guestbookOf(game);
  const choices = callers.map(({ account }) => {
    const name = activeSave(outOfRun(account))?.name;
    return name !== undefined && { label: name, action: action("visitar", { jogador: account.userId }) };
  });
  return {
    title: md`📖 ${GUESTBOOK.label}`,
    lines: calls.length > 0 ? calls.map(guestbookLine) : [phrase("neighbours.emptyGuestbook")],
    rows: [{ placeholder: phrase("neighbours.callBack"), choices }, homeRow(game, PROFILE.action)],
  };
}
