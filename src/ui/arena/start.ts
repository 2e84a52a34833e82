// The start screen, and all that it leads to before a journey begins.

import { arenaContent, CREATURE_TYPES, GENDERS } from "../../content/arena/built-in.ts";
import { DIFFICULTIES } from "../../content/arena/question.ts";
import { md, type Param, phrase } from "../../content/phrase.ts";
import { attributesOf, firstLevel } from "../../services/arena/creature.ts";
import { bankOf } from "../../services/arena/decks.ts";
import { type Choices, defaultNames, MAX_ARENA_NAME } from "../../services/arena/journeys.ts";
import { arena, arenaTurn, ITEMS, type SavedJourney } from "../../services/arena/state.ts";
import type { Game } from "../../services/kernel/game.ts";
import type { CommandWith } from "../action.ts";
import { type Action, action, unfinished } from "../action.ts";
import { backTo, button, PANEL } from "../common/buttons.ts";
import { dotted } from "../common/status.ts";
import type { Answer, Choice, Screen } from "../screen.ts";
import { form } from "../screen.ts";
import {
  attributeLines,
  creatureLine,
  itemLine,
  music,
  OPTIONS,
  page,
  progressLine,
  RANKING,
  RESUME,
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
    fields: [
      {
        name: phrase("arena.menu.items"),
        lines: ITEMS.map((item) => itemLine(item)),
      },
    ],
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
      [RESUME, START_SCREEN],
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

/** Asks for the first thing that is still to choose, and last for the names. */
export function newGameStep(game: Game, { gender, difficulty, type }: Partial<Choices>): Answer {
  const { trainers, creatures } = arenaContent();
  const chosen = { genero: gender, modo: difficulty, tipo: type };
  const choosing = (more: Action["args"]): Action => action("arena-novo", { ...chosen, ...more });
  if (!gender) {
    return {
      title: phrase("arena.new.gender"),
      lines: GENDERS.map(
        (id) => md`${trainers[id].emoji} **${phrase(`arena.gender.${id}`)}** · ${trainers[id].names[0]}`,
      ),
      rows: [
        GENDERS.map((id) =>
          button(trainers[id].emoji, phrase(`arena.gender.${id}`), choosing({ genero: id }), "primary"),
        ),
        [backTo(page("startScreen"))],
      ],
    };
  }
  if (!difficulty) {
    const named = DIFFICULTIES.map((id) => ({ id, name: phrase(`arena.difficulty.${id}.name`) }));
    return {
      title: phrase("arena.new.difficulty"),
      lines: named.map(
        ({ id, name }) => md`${DIFFICULTY_EMOJI[id]} **${name}** · ${phrase(`arena.difficulty.${id}.note`)}`,
      ),
      rows: [
        named.map(({ id, name }) => button(DIFFICULTY_EMOJI[id], name, choosing({ modo: id }), "primary")),
        [backTo(choosing({ genero: undefined }))],
      ],
    };
  }
  if (!type) {
    return {
      title: phrase("arena.new.creature"),
      lines: [],
      fields: CREATURE_TYPES.map((id) => ({
        name: dotted(
          md`${creatures[id].emoji} ${phrase(`arena.type.${id}`)}`,
          phrase("arena.level", { level: firstLevel(id) }),
        ),
        inline: true,
        lines: [creatures[id].description, ...attributeLines(attributesOf({ type: id, level: firstLevel(id) }))],
      })),
      rows: [
        CREATURE_TYPES.map((id) =>
          button(creatures[id].emoji, phrase(`arena.type.${id}`), choosing({ tipo: id }), "primary"),
        ),
        [backTo(choosing({ modo: undefined }))],
      ],
    };
  }
  const names = defaultNames({ gender, difficulty, type });
  const input = { maxLength: MAX_ARENA_NAME, optional: true };
  return form({
    title: phrase("arena.new.names"),
    submit: unfinished("arena-criar", { ...chosen, vez: arenaTurn(game) }),
    inputs: [
      { ...input, name: "nome", label: phrase("arena.new.trainerName"), value: names.trainer },
      { ...input, name: "criatura", label: phrase("arena.new.creatureName"), value: names.creature },
    ],
  });
}
