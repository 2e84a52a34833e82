import { expect, test } from "vitest";
import { checkCommands } from "../../src/sandbox/limits/commands.ts";
import { checkModal } from "../../src/sandbox/limits/components.ts";
import { Field } from "../../src/sandbox/limits/field.ts";
import { checkMessage } from "../../src/sandbox/limits/message.ts";
import { button, command, option, row } from "./toy-bot.ts";

const x = (length) => "x".repeat(length);
const many = (count, make) => Array.from({ length: count }, (_, index) => make(`n${index}`));
const rows = (...components) => ({ components: [row(...components)] });
const menu = (options, extra = {}) => ({ type: 3, custom_id: "m", options, ...extra });
const choice = (value) => ({ label: value, value });
const input = (custom_id, extra = {}) => ({ type: 4, style: 1, custom_id, ...extra });
const label = (component, text = "L") => ({ type: 18, label: text, component });
const modal = (components, title = "T") => ({ custom_id: "m", title, components });

test.each([
  ["content", checkMessage, 2000, (n) => ({ content: x(n) })],
  ["content, in code points", checkMessage, 2000, (n) => ({ content: "🌼".repeat(n) })],
  ["embeds", checkMessage, 10, (n) => ({ embeds: many(n, (title) => ({ title })) })],
  ["title", checkMessage, 256, (n) => ({ embeds: [{ title: x(n) }] })],
  ["description", checkMessage, 4096, (n) => ({ embeds: [{ description: x(n) }] })],
  ["fields", checkMessage, 25, (n) => ({ embeds: [{ fields: many(n, (name) => ({ name, value: "v" })) }] })],
  ["field value", checkMessage, 1024, (n) => ({ embeds: [{ fields: [{ name: "n", value: x(n) }] }] })],
  ["embed total", checkMessage, 2000, (n) => ({ embeds: [{ description: x(4000) }, { footer: { text: x(n) } }] })],
  ["rows", checkMessage, 5, (n) => ({ components: many(n, (id) => row(button(id))) })],
  ["buttons in a row", checkMessage, 5, (n) => rows(...many(n, button))],
  ["button label", checkMessage, 80, (n) => rows(button(x(n)))],
  ["custom id", checkMessage, 100, (n) => rows(button("A", { custom_id: x(n) }))],
  ["menu options", checkMessage, 25, (n) => rows(menu(many(n, choice)))],
  ["max_values", checkMessage, 2, (n) => rows(menu(many(2, choice), { max_values: n }))],
  ["alt text", checkMessage, 1024, (n) => ({ attachments: [{ id: 0, description: x(n) }] })],
  ["modal title", checkModal, 45, (n) => modal([label(input("a"))], x(n))],
  ["modal parts", checkModal, 5, (n) => modal(many(n, (id) => label(input(id))))],
  ["modal label", checkModal, 45, (n) => modal([row(input("a", { label: x(n) }))])],
  ["commands", checkCommands, 100, (n) => many(n, command)],
  ["command name", checkCommands, 32, (n) => [command(x(n))]],
  [
    "options",
    checkCommands,
    25,
    (n) => [
      command(
        "a",
        many(n, (name) => option(3, name)),
      ),
    ],
  ],
  ["translation", checkCommands, 100, (n) => [command("a", [], { description_localizations: { "pt-BR": x(n) } })]],
  [
    "command total",
    checkCommands,
    3,
    (n) => [
      command(
        "a",
        many(n, (name) => option(3, name, { choices: many(25, (value) => ({ name: x(90), value })) })),
      ),
    ],
  ],
])("%s: the limit passes, and one more is refused", (_, check, limit, make) => {
  expect(() => check(new Field(make(limit)))).not.toThrow();
  expect(() => check(new Field(make(limit + 1)))).toThrow(/Invalid Form Body|Maximum number/);
});

test.each([
  ["no components V2", checkMessage, { flags: 32768 }],
  ["embed cannot be empty", checkMessage, { embeds: [{ color: 1 }] }],
  ["CUSTOM_ID_DUPLICATED", checkMessage, { components: [row(button("A", { disabled: true })), row(button("A"))] }],
  ["row of its own", checkMessage, rows(button("A"), menu([choice("a")]))],
  ["between 1 and 25", checkMessage, rows(menu([]))],
  ["VALUE_DUPLICATED", checkMessage, rows(menu([choice("a"), choice("a")]))],
  ["MUTUALLY_EXCLUSIVE", checkMessage, rows(button("A", { style: 5, url: "https://example.com" }))],
  ["INVALID_URL", checkMessage, rows({ type: 2, style: 5, label: "A", url: "file:///a" })],
  ["PARSE_EXCLUSIVE", checkMessage, { allowed_mentions: { parse: ["users"], users: ["1"] } }],
  ["CUSTOM_ID_DUPLICATED", checkModal, modal([label(input("a")), label(input("a"))])],
  ["no label of its own", checkModal, modal([label(input("a", { label: "A" }))])],
  ["INVALID_NAME", checkCommands, [command("Plantar")]],
  ["INVALID_NAME", checkCommands, [command("plantação".normalize("NFD"))]],
  ["DUPLICATE_NAME", checkCommands, [command("a"), command("a")]],
  ["must come first", checkCommands, [command("a", [option(3, "b"), option(3, "c", { required: true })])]],
  ["beside other options", checkCommands, [command("a", [option(1, "b"), option(3, "c")])]],
  ["options.0.options.0.type", checkCommands, [command("a", [option(1, "b", { options: [option(1, "c")] })])]],
  [
    "ALREADY_EXISTS",
    checkCommands,
    [command("a", [option(3, "b"), option(3, "c", { name_localizations: { fr: "b" } })])],
  ],
  ["name_localizations.pt ", checkCommands, [command("a", [], { name_localizations: { pt: "b" } })]],
  [
    "exclude each other",
    checkCommands,
    [command("a", [option(3, "b", { autocomplete: true, choices: [{ name: "c", value: "c" }] })])],
  ],
])("refused with %s", (reason, check, body) => {
  expect(() => check(new Field(body))).toThrow(reason);
});

test("a component's emoji is exactly one Unicode emoji", () => {
  const check = (name) => () => checkMessage(new Field(rows(button("A", { emoji: { name } }))));
  for (const name of ["🌼", "⚔️", "⚔", "🧑‍🌾", "🇧🇷", "1️⃣"]) expect(check(name)).not.toThrow();
  for (const name of ["→", "★", "1", ":tree:", "🌼🌼"]) expect(check(name)).toThrow("COMPONENT_INVALID_EMOJI");
});
