// The start screen, and all that it leads to before a journey begins.

import { arenaContent, CREATURE_TYPES, GENDERS } from "../../content/arena/built-in.ts";
import { DIFFICULTIES } from "../../content/arena/question.ts";
import { md, type Param, phrase } from "../../content/phrase.ts";
import { firstLevel } from "../../services/arena/creature.ts";
import { bankOf } from "../../services/arena/decks.ts";
import { type Choices, defaultNames, MAX_ARENA_NAME } from "../../services/arena/journeys.ts";
import { arena, arenaTurn, ITEMS, type SavedJourney } from "../../services/arena/state.ts";
import type { Game } from "../../services/kernel/game.ts";
import { action, type CommandWith, unfinished } from "../action.ts";
import { backTo, button, PANEL } from "../common/buttons.ts";
import { dotted } from "../common/status.ts";
import { type Answer, type Choice, form, type Screen } from "../screen.ts";
import {
  attributeLines,
  creatureLine,
  itemLine,
  music,
  OPTIONS,
  page,
  progressLine,
  RANKING,
  RESUME_ARENA,
  START_SCREEN,
} from "./pieces.ts";

const NEW_GAME = button("✨", phrase("arena.button.newGame"), action("arena-novo"), "success");
const DIFFICULTY_EMOJI = { facil: "🌱", medio: "🌿", dificil: "🌵" };

function journeyChoices({ save }: Game, command: CommandWith<"numero">): Choice[] {
  return arena.read(save).campaigns.map((journey) => ({
    emoji: arenaContent().creatures[journey.type].emoji,
    label: dotted(journey.trainer, journey.creature),
    note: progressLine(journey),
    action: action(command, { numero: journey.number }),
  }));
}

function journeyLine(journey: SavedJourney): Param {
  return md`**${journey.trainer}** · ${creatureLine(journey)}\n-# ${progressLine(journey)}`;
}

export function startScreen(game: Game): Screen {
  const questions = bankOf(game, "battle");
  const bank = questions === arenaContent().questions ? "builtIn" : "teachers";
  return {
    title: phrase("arena.title"),
    lines: [
      ...game.events,
      phrase("arena.start.pitch"),
      md`-# ${phrase(`arena.start.${bank}`, { count: questions.size })}`,
    ],
    fields: [{ name: phrase("arena.start.saved"), lines: arena.read(game.save).campaigns.map(journeyLine) }],
    files: music(game),
    rows: [
      [NEW_GAME, button("📖", phrase("arena.button.intro"), page("intro"))],
      { placeholder: phrase("arena.start.load"), choices: journeyChoices(game, "arena-carregar") },
      [PANEL, OPTIONS, RANKING],
    ],
  };
}

export function introScreen(): Screen {
  return {
    title: phrase("arena.button.intro"),
    lines: [phrase("arena.intro", { stages: arenaContent().stages.length })],
    fields: [{ name: phrase("arena.menu.items"), lines: ITEMS.map((item) => itemLine(item)) }],
    rows: [[START_SCREEN, NEW_GAME]],
  };
}

export function optionsScreen(game: Game): Screen {
  const { muted } = arena.read(game.save);
  const toggle = action("arena-som", { mudo: !muted });
  return {
    title: phrase("arena.button.options"),
    lines: [phrase(muted ? "arena.options.muted" : "arena.options.playing")],
    files: music(game),
    rows: [
      [button(muted ? "🔊" : "🔇", phrase(muted ? "arena.options.unmute" : "arena.options.mute"), toggle)],
      { placeholder: phrase("arena.options.delete"), choices: journeyChoices(game, "arena-apagar") },
      [RESUME_ARENA, START_SCREEN],
    ],
  };
}

export function deletionScreen(journey: SavedJourney): Screen {
  const confirm = action("arena-apagar", { numero: journey.number, sim: true });
  return {
    tone: "danger",
    lines: [phrase("arena.options.confirmDelete"), "", journeyLine(journey)],
    rows: [[backTo(page("options")), button("🗑️", phrase("arena.options.deleteForGood"), confirm, "danger")]],
  };
}

function genderScreen(): Screen {
  const { trainers } = arenaContent();
  const choices = GENDERS.map((genero) => ({ ...trainers[genero], genero, name: phrase(`arena.gender.${genero}`) }));
  return {
    title: phrase("arena.new.gender"),
    lines: choices.map(({ emoji, name, names }) => md`${emoji} **${name}** · ${names[0]}`),
    rows: [
      choices.map(({ emoji, name, genero }) => button(emoji, name, action("arena-novo", { genero }), "primary")),
      [backTo(page("startScreen"))],
    ],
  };
}

function difficultyScreen(genero: Choices["gender"]): Screen {
  const choices = DIFFICULTIES.map((modo) => ({
    modo,
    emoji: DIFFICULTY_EMOJI[modo],
    name: phrase(`arena.difficulty.${modo}.name`),
  }));
  return {
    title: phrase("arena.new.difficulty"),
    lines: choices.map(
      ({ emoji, name, modo }) => md`${emoji} **${name}** · ${phrase(`arena.difficulty.${modo}.note`)}`,
    ),
    rows: [
      choices.map(({ emoji, name, modo }) => button(emoji, name, action("arena-novo", { genero, modo }), "primary")),
      [backTo(NEW_GAME.action)],
    ],
  };
}

function creatureScreen(genero: Choices["gender"], modo: Choices["difficulty"]): Screen {
  const { creatures } = arenaContent();
  const choices = CREATURE_TYPES.map((type) => ({ ...creatures[type], type, name: phrase(`arena.type.${type}`) }));
  return {
    title: phrase("arena.new.creature"),
    lines: [],
    fields: choices.map(({ emoji, name, type, description, levels }) => ({
      name: dotted(md`${emoji} ${name}`, phrase("arena.level", { level: firstLevel(type) })),
      inline: true,
      lines: [description, ...attributeLines(levels[0])],
    })),
    rows: [
      choices.map(({ emoji, name, type: tipo }) =>
        button(emoji, name, action("arena-novo", { genero, modo, tipo }), "primary"),
      ),
      [backTo(action("arena-novo", { genero }))],
    ],
  };
}

/** Asks for the first thing that is still to choose, and last for the names. */
export function newGameStep(game: Game, { gender, difficulty, type }: Partial<Choices>): Answer {
  if (!gender) return genderScreen();
  if (!difficulty) return difficultyScreen(gender);
  if (!type) return creatureScreen(gender, difficulty);
  const names = defaultNames({ gender, difficulty, type });
  const input = { maxLength: MAX_ARENA_NAME, optional: true };
  return form({
    title: phrase("arena.new.names"),
    submit: unfinished("arena-criar", { genero: gender, modo: difficulty, tipo: type, vez: arenaTurn(game) }),
    inputs: [
      { ...input, name: "nome", label: phrase("arena.new.trainerName"), value: names.trainer },
      { ...input, name: "criatura", label: phrase("arena.new.creatureName"), value: names.creature },
    ],
  });
}
