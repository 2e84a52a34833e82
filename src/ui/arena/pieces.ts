// The pieces that the arena's screens share.
import { type Attributes, arenaContent } from "../../content/arena/built-in.ts";
import { SUBJECTS, type Subject } from "../../content/arena/question.ts";
import { md, type Param, phrase } from "../../content/phrase.ts";
import type { QuestionSubject } from "../../services/arena/marks.ts";
import { type AnswerCount, type ArenaItem, arena, type SavedJourney } from "../../services/arena/state.ts";
import type { Game } from "../../services/kernel/game.ts";
import { arenaTheme } from "../../sound/theme.ts";
import { type Action, action } from "../action.ts";
import { button } from "../common/buttons.ts";
import { dotted } from "../common/status.ts";
import type { Attachment } from "../screen.ts";

export const PAGES = ["startScreen", "intro", "options", "menu", "results"] as const;

export function page(tela: (typeof PAGES)[number]): Action {
  return action("arena-tela", { tela });
}

export const RESUME_ARENA = button("🏟️", phrase("arena.button.resume"), action("arena"), "primary");
export const START_SCREEN = button("🎬", phrase("arena.button.startScreen"), page("startScreen"));
export const ARENA_MENU = button("📋", phrase("arena.button.menu"), page("menu"));
export const OPTIONS = button("⚙️", phrase("arena.button.options"), page("options"));
export const RESULTS = button("📊", phrase("arena.button.results"), page("results"));
export const RANKING = button("🏆", phrase("arena.button.ranking"), action("arena-ranking"));

export const ITEM_EMOJI: Record<ArenaItem, string> = { cheat: "🃏", jump: "🦘", tip: "💡", twice: "⚡" };
const ATTRIBUTE_EMOJI: Record<Subject, string> = { teste: "❤️", projeto: "🛡️", codificacao: "⚔️", planejamento: "💨" };

export function itemName(item: ArenaItem): Param {
  return md`${ITEM_EMOJI[item]} ${phrase(`arena.item.${item}.name`)}`;
}

export function itemLine(item: ArenaItem, count?: number): Param {
  const name = count === undefined ? itemName(item) : md`${itemName(item)} ×${count}`;
  return md`**${name}**: ${phrase(`arena.item.${item}.effect`)}`;
}

export function subjectName({ id, name }: QuestionSubject): Param {
  const builtIn = SUBJECTS.find((subject) => subject === id);
  return builtIn ? phrase(`arena.subject.${builtIn}`) : name;
}

export function attributeLines(attributes: Attributes): Param[] {
  return SUBJECTS.map(
    (id) =>
      md`${ATTRIBUTE_EMOJI[id]} ${phrase(`arena.subject.${id}`)} (${phrase(`arena.role.${id}`)}) **${attributes[id]}**`,
  );
}

export function briefAttributes(attributes: Attributes): Param {
  return dotted(...SUBJECTS.map((id) => md`${ATTRIBUTE_EMOJI[id]} ${attributes[id]}`));
}

export function tallyLine(tally: Readonly<AnswerCount>): Param {
  return phrase("arena.tally", tally);
}

export function creatureLine({ type, creature, level }: SavedJourney): Param {
  const { emoji } = arenaContent().creatures[type];
  return dotted(md`${emoji} **${creature}**`, phrase(`arena.type.${type}`), phrase("arena.level", { level }));
}

export function progressLine({ stagesWon, difficulty }: SavedJourney): Param {
  const progress = phrase("arena.progress", { won: stagesWon, stages: arenaContent().stages.length });
  return dotted(progress, phrase(`arena.difficulty.${difficulty}.name`));
}

export function music({ save }: Game): Attachment[] {
  return arena.read(save).muted ? [] : [{ name: "arena.wav", data: arenaTheme() }];
}
