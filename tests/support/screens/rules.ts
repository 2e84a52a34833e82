// The rules that keep a screen easy to play on a phone. Each check returns what is wrong, in words.
import { ButtonStyle } from "discord.js";
import type { BareKey } from "../../../src/content/phrase.ts";
import type { Reply } from "../../../src/sandbox/sandbox.ts";
import { decodeAction } from "../../../src/ui/action.ts";
import type { Step } from "../crawl.ts";
import { allRows, type Control, hasNotice, isLabelled, isRed, isWayOut, ownRows } from "./controls.ts";

const MAX_HEIGHT = 700;
const MAX_HEIGHT_WITH_NOTICE = 820;
const MOST = { rows: 4, buttons: 8, menus: 2 };

/** The commands whose buttons form a grid or answer a question. They are not counted, and none of them repeats. */
const GRIDS_AND_ANSWERS = /^(arena-andar|arena-responder|fisgada|fliperama-passo)$/;

const isCounted = ({ kind, command }: Control): boolean => kind === "button" && !GRIDS_AND_ANSWERS.test(command);

export function heightFaults(reply: Reply, height: number): string[] {
  const limit = hasNotice(reply) ? MAX_HEIGHT_WITH_NOTICE : MAX_HEIGHT;
  return height > limit ? [`taller than ${limit} px`] : [];
}

function tooManyChoices(reply: Reply): string[] {
  const rows = ownRows(reply);
  const counts = {
    rows: rows.length,
    buttons: rows.flat().filter(isCounted).length,
    menus: rows.flat().filter(({ kind }) => kind === "menu").length,
  };
  return (["rows", "buttons", "menus"] as const)
    .filter((what) => counts[what] > MOST[what])
    .map((what) => `more than ${MOST[what]} ${what}`);
}

function repeatedActions(reply: Reply): string[] {
  const actions = ownRows(reply).flatMap((row) => row.flatMap((control) => control.actions));
  const repeated = actions.filter((action, index) => actions.indexOf(action) < index);
  return repeated.map((action) => `offers ${action.split(" ")[0]} twice`);
}

/** What stands for Back where the parent screen has a name of its own. */
const NAMED_WAYS_OUT: readonly BareKey[] = [
  "button.cancel",
  "admin.button.menu",
  "adventure.button.camp",
  "adventure.button.keepHero",
  "adventure.button.menu",
  "arcade.menu",
  "arena.button.resume",
  "arena.button.startScreen",
  "challenge.leave",
  "challenge.resume",
];

/** How the last row begins where there is nowhere to go back to: the panel, the admins' menu, no farm, a trade's call. */
const TOP_SCREENS: readonly BareKey[] = [
  "button.inventory",
  "admin.button.resets",
  "button.start",
  "campaigns.new",
  "challenge.join",
  "trade.open",
  "workParty.post.button",
];

/** A new message with no buttons leaves the screen before it in place, and so needs none. */
function missingWayOut(reply: Reply): string[] {
  const rows = ownRows(reply);
  if (rows.flat().some(isWayOut) || (rows.length === 0 && !reply.updated)) return [];
  const first = rows.at(-1)?.[0];
  return first && [...NAMED_WAYS_OUT, ...TOP_SCREENS].some((key) => isLabelled(first, key)) ? [] : ["has no way out"];
}

function misplacedWayOut(reply: Reply): string[] {
  const rows = ownRows(reply);
  const waysOut = rows.flat().filter(isWayOut);
  const wayOut = waysOut.find((control) => isLabelled(control, "button.back")) ?? waysOut[0];
  return wayOut && wayOut !== rows.at(-1)?.[0] ? [`"${wayOut.label}" is not first in the last row`] : [];
}

function misplacedAgain(reply: Reply): string[] {
  const controls = ownRows(reply).flat();
  return controls
    .filter((control, index) => index > 0 && isLabelled(control, "button.again"))
    .map(({ label }) => `"${label}" is not first in the first row`);
}

function exposedLosses(reply: Reply): string[] {
  const own = ownRows(reply).length;
  return allRows(reply).flatMap((row, index) =>
    row.flatMap((control, place) => {
      const name = `"${control.label}"`;
      if (!control.isGuarded) return isRed(control) ? [`${name} is red but not guarded`] : [];
      if (!control.label) return [`${control.command} is guarded but has no label`];
      // A notice's row is apart already.
      if (index >= own) return [];
      if (row.slice(place).some(({ isGuarded }) => !isGuarded)) return [`${name} is not last in its row`];
      const isFirst = index === 0 && place === 0 && own > 1;
      if (isFirst && isCounted(control)) return [`${name} is in the repeated button's place`];
      return row.some((each) => isLabelled(each, "button.again")) ? [`${name} is in the repeated button's row`] : [];
    }),
  );
}

/** What can be told from one screen alone. */
export function layoutFaults(reply: Reply): string[] {
  return [tooManyChoices, repeatedActions, missingWayOut, misplacedWayOut, misplacedAgain, exposedLosses].flatMap(
    (rule) => rule(reply),
  );
}

/** A button is a repeated one if it says Again, or if it is blue and its tap brought up the screen that it is on. */
function movedButton({ pressed, from, cameBy, reply }: Step): string[] {
  const before = from ? ownRows(from) : [];
  const button = before.flat().find(({ customId }) => customId === pressed);
  if (!button || !isCounted(button) || !reply.updated) return [];
  const isRepeated =
    isLabelled(button, "button.again") || (button.style === ButtonStyle.Primary && cameBy === button.label);
  if (!isRepeated) return [];
  const row = before.findIndex((controls) => controls.includes(button));
  const neighbours = ownRows(reply)[row] ?? [];
  const heir = neighbours[before[row]?.indexOf(button) ?? 0];
  if (heir?.command !== button.command) return [`"${heir?.label ?? "Nothing"}" took the place of "${button.label}"`];
  return neighbours
    .filter(({ isGuarded }) => isGuarded)
    .map(({ label }) => `"${label}" is in the repeated button's row`);
}

function unguardedNight({ pressed, endedDay }: Step): string[] {
  if (!pressed || !endedDay) return [];
  const { command, drawnAt } = decodeAction(pressed);
  return drawnAt === undefined ? [`${command} ended the day, and is not guarded`] : [];
}

/** What takes the screen before, and the tap between the two, to tell. */
export function stepFaults(step: Step): string[] {
  const stuck = step.isStuck ? ["the option that led here cannot be picked again"] : [];
  return [...movedButton(step), ...unguardedNight(step), ...stuck];
}
