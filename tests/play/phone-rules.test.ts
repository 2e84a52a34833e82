// The checks of `tests/screens` find nothing on a sound game, so here each is shown the fault that it is for.
import { expect, test } from "vitest";
import { heightFaults, layoutFaults, stepFaults } from "../support/screens/rules.ts";

const button = (label, command, { style = 2, guarded = false } = {}) => ({
  type: 2,
  label,
  style,
  custom_id: `s1|${command}${guarded ? "|~=0" : ""}`,
});
const menu = (...commands) => [
  { type: 3, custom_id: "menu", options: commands.map((each) => ({ value: `s1|${each}` })) },
];
const many = (count, command) => Array.from({ length: count }, (_, index) => button("A", `${command}|n=${index}`));
const screen = (...rows) => ({
  updated: true,
  message: { embeds: [{}], components: rows.map((components) => ({ type: 1, components })) },
});
const withNotice = ({ message }) => ({ message: { ...message, embeds: [{}, {}] } });

const AGAIN = button("Again", "coletar", { style: 1 });
const STRIKE = button("Strike", "combater", { style: 1 });
const PANEL = button("Status", "status");
const BACK = button("Back", "mercado");
const EAT = button("Eat", "comer");
const SLEEP = button("Sleep", "dormir", { guarded: true });

test.each([
  ["more than 8 buttons", screen(many(5, "ir"), [PANEL, ...many(3, "comer")])],
  ["more than 2 menus", screen(menu("ir"), menu("comer"), menu("vender"), [PANEL])],
  ["more than 4 rows", screen([AGAIN], [EAT], menu("ir"), menu("vender"), [PANEL])],
  ["offers comer twice", screen([EAT], menu("comer"), [PANEL])],
  ["has no way out", screen([EAT])],
  ["has no way out", screen()],
  ['"Status" is not first in the last row', screen([PANEL], [EAT])],
  ['"Back" is not first in the last row', screen([PANEL, BACK])],
  ['"Again" is not first in the first row', screen([EAT, AGAIN], [PANEL])],
  ['"Erase" is red but not guarded', screen([PANEL, button("Erase", "apagar", { style: 4 })])],
  ['"Sleep" is not last in its row', screen([PANEL, SLEEP, EAT])],
  [`"Sleep" is in the repeated button's place`, screen([SLEEP], [PANEL])],
  [`"Sleep" is in the repeated button's row`, screen([AGAIN, SLEEP], [PANEL])],
])("a screen is faulted: %s", (fault, reply) => {
  expect(layoutFaults(reply)).toEqual([fault]);
});

test("a question's answers and a notice's buttons are not counted", () => {
  expect(layoutFaults(screen(many(5, "arena-responder"), many(5, "ir"), [PANEL]))).toEqual([]);
  expect(layoutFaults(withNotice(screen(many(5, "ir"), [PANEL, ...many(2, "vender")], [SLEEP, EAT])))).toEqual([]);
});

test("a screen may be 700 px tall, or 820 with a notice", () => {
  expect([700, 701].map((height) => heightFaults(screen(), height).length)).toEqual([0, 1]);
  expect([820, 821].map((height) => heightFaults(withNotice(screen()), height).length)).toEqual([0, 1]);
});

test("a button that is tapped in rhythm must keep its place", () => {
  const step = { from: screen([STRIKE], [PANEL]), pressed: STRIKE.custom_id, cameBy: "Strike" };
  expect(stepFaults({ ...step, reply: screen([{ ...STRIKE, disabled: true }], [PANEL]) })).toEqual([]);
  expect(stepFaults({ ...step, reply: screen([EAT], [PANEL]) })).toEqual(['"Eat" took the place of "Strike"']);
});

test("a tap that ends the day must be guarded, and a pick must leave its menu empty", () => {
  const step = { from: screen(), reply: screen(), endedDay: true };
  expect(stepFaults({ ...step, pressed: SLEEP.custom_id })).toEqual([]);
  expect(stepFaults({ ...step, pressed: EAT.custom_id })).toEqual(["comer ended the day, and is not guarded"]);
  expect(stepFaults({ reply: screen(), isStuck: true })).toEqual(["the option that led here cannot be picked again"]);
});
