import { md, type Param, phrase } from "../../content/phrase.ts";
import { makesFeats } from "../../services/feats/feats.ts";
import type { Game } from "../../services/kernel/game.ts";
import { completion, percentOf, type Strand } from "../../services/valley/completion.ts";
import { type Epilogue, isEpilogueOpen } from "../../services/valley/epilogue.ts";
import { action } from "../action.ts";
import { button, homeRow } from "../common/buttons.ts";
import { pageOf } from "../common/paging.ts";
import { bar } from "../common/status.ts";
import type { Screen } from "../screen.ts";
import { epiloguePicture } from "./pictures.ts";

const LACKING_A_PAGE = 12;

export const COMPLETION = button("🌟", phrase("completion.button"), action("vale"));
export const EPILOGUE = button("🏮", phrase("completion.ending"), action("vale-final"), "success");

const EMOJIS: Record<Strand["name"], string> = {
  museum: "🏛️",
  fish: "🐟",
  recipes: "🍳",
  friends: "💛",
  story: "📜",
  depth: "⛏️",
};

function strandLine({ name, have, all }: Strand): Param {
  return md`${bar(have / all, 8)} ${EMOJIS[name]} **${phrase(`completion.strand.${name}`)}** ${have}/${all}`;
}

export function completionScreen(game: Game): Screen {
  const strands = completion(game);
  const isOpen = isEpilogueOpen(game);
  const choices = strands.map(({ name, have, all }, parte) => {
    return have < all && button(EMOJIS[name], phrase(`completion.strand.${name}`), action("vale", { parte }));
  });
  return {
    title: phrase("completion.title", { percent: percentOf(strands) }),
    tone: isOpen ? "good" : undefined,
    lines: [...strands.map(strandLine), "", md`-# ${phrase(isOpen ? "completion.done" : "completion.about")}`],
    rows: [
      [isOpen && EPILOGUE],
      { placeholder: phrase("completion.prompt"), choices },
      homeRow(game, action("conquistas")),
    ],
  };
}

/** What one strand still lacks. */
export function strandScreen(game: Game, index: number, wantedPage?: number): Screen {
  const strand = completion(game)[index];
  if (!strand) return completionScreen(game);
  const page = pageOf(strand.lacking, LACKING_A_PAGE, wantedPage, action("vale", { parte: index }));
  return {
    lines: [strandLine(strand), md`-# ${phrase(`completion.how.${strand.name}`)}`, "", ...page.shown],
    rows: [page.buttons, homeRow(game, COMPLETION.action)],
  };
}

export function epilogueScreen(game: Game, epilogue: Epilogue, wantedPage: number): Screen {
  const { name, emoji, pages } = epilogue;
  const page = Math.min(wantedPage, pages.length - 1);
  const isLast = page === pages.length - 1;
  const next = button("▶️", phrase("completion.next"), action("vale-final", { pagina: page + 1 }), "primary");
  const share = button("📣", phrase("farm.show"), action("vale-mostrar"));
  return {
    title: md`${emoji} ${name}`,
    tone: "good",
    lines: [pages[page], ...game.events.map((event) => md`-# ${event}`)],
    picture: epiloguePicture(game, epilogue, (page + 1) / pages.length),
    rows: [[{ ...next, disabled: isLast }, isLast && makesFeats(game) && share], homeRow(game, COMPLETION.action)],
  };
}
