import {
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from "discord-api-types/v10";
import type { Field } from "./field.ts";

// biome-ignore lint/complexity/useRegexLiterals: the compiler's target has no `v` flag, though Node 20 does
const EMOJI = new RegExp("^\\p{RGI_Emoji}$", "v");
const knownEmoji = new Set<string>();

/** The ids of the application's emojis. */
export type EmojiIds = Pick<ReadonlySet<string>, "has">;

/** What the components of one message or modal are checked against. */
interface Scope {
  readonly customIds: Set<unknown>;
  readonly emojis: EmojiIds;
}

export function checkRows(rows: Field[], emojis: EmojiIds): void {
  const scope = { customIds: new Set(), emojis };
  for (const row of rows) {
    row.at("type").oneOf([ComponentType.ActionRow]);
    const children = row.at("components").list(1, 5);
    for (const child of children) {
      const type = child.at("type").oneOf([ComponentType.Button, ComponentType.StringSelect, ComponentType.UserSelect]);
      if (type === ComponentType.Button) checkButton(child, scope);
      else if (children.length === 1) checkSelect(child, scope);
      else child.refuse("COMPONENT_LAYOUT_WIDTH_EXCEEDED", "A select menu needs a row of its own.");
    }
  }
}

export function checkModal(modal: Field, emojis: EmojiIds): APIModalInteractionResponseCallbackData {
  modal.at("custom_id").text(1, 100);
  modal.at("title").text(1, 45);
  const scope = { customIds: new Set(), emojis };
  for (const part of modal.at("components").list(1, 5)) {
    const type = part.at("type").oneOf([ComponentType.ActionRow, ComponentType.TextDisplay, ComponentType.Label]);
    if (type === ComponentType.TextDisplay) part.at("content").text(1, 4000);
    else if (type === ComponentType.Label) checkLabel(part, scope);
    else {
      for (const input of part.at("components").list(1, 1)) {
        input.at("type").oneOf([ComponentType.TextInput]);
        input.at("label").text(1, 45);
        checkTextInput(input, scope);
      }
    }
  }
  return modal.value as APIModalInteractionResponseCallbackData;
}

function checkLabel(label: Field, scope: Scope): void {
  label.at("label").text(1, 45);
  label.optional("description")?.text(1, 100);
  const input = label.at("component");
  if (input.at("disabled").value) input.refuse("COMPONENT_DISABLED_IN_MODAL", "A modal cannot hold disabled parts.");
  if (input.at("type").oneOf([ComponentType.TextInput, ComponentType.StringSelect]) === ComponentType.StringSelect) {
    checkSelect(input, scope);
    return;
  }
  input.optional("label")?.refuse("COMPONENT_LABEL_NOT_ALLOWED", "An input inside a label has no label of its own.");
  checkTextInput(input, scope);
}

function checkTextInput(input: Field, scope: Scope): void {
  checkCustomId(input, scope);
  input.at("style").oneOf([TextInputStyle.Short, TextInputStyle.Paragraph]);
  const min = input.optional("min_length")?.integer(0, 4000) ?? 0;
  const max = input.optional("max_length")?.integer(Math.max(min, 1), 4000) ?? 4000;
  input.optional("value")?.text(0, max);
  input.optional("placeholder")?.text(0, 100);
}

function checkButton(button: Field, scope: Scope): void {
  const isLink = button.at("style").integer(ButtonStyle.Primary, ButtonStyle.Link) === ButtonStyle.Link;
  if (isLink) button.at("url").url(512, ["http", "https", "discord"]);
  else checkCustomId(button, scope);
  button
    .optional(isLink ? "custom_id" : "url")
    ?.refuse("BUTTON_COMPONENT_CUSTOM_ID_URL_MUTUALLY_EXCLUSIVE", "A button has a custom id or a URL, not both.");
  const hasEmoji = checkEmoji(button.at("emoji"), scope);
  if (hasEmoji) button.optional("label")?.text(0, 80);
  else button.at("label").text(1, 80);
}

function checkSelect(select: Field, scope: Scope): void {
  checkCustomId(select, scope);
  select.optional("placeholder")?.text(0, 150);
  const max = select.optional("max_values")?.integer(1, 25) ?? 1;
  select.optional("min_values")?.integer(0, max);
  if (select.at("type").value !== ComponentType.StringSelect) return;
  const values = new Set<unknown>();
  let defaults = 0;
  for (const option of select.at("options").list(max, 25)) {
    option.at("label").text(1, 100);
    option.at("value").text(1, 100);
    option.at("value").unique(values, "SELECT_COMPONENT_OPTION_VALUE_DUPLICATED");
    option.optional("description")?.text(0, 100);
    checkEmoji(option.at("emoji"), scope);
    if (option.at("default").value && ++defaults > max) {
      option.refuse("SELECT_COMPONENT_TOO_MANY_DEFAULT_VALUES", `At most ${max} options can be selected by default.`);
    }
  }
}

function checkCustomId(component: Field, scope: Scope): void {
  const customId = component.at("custom_id");
  customId.text(1, 100);
  customId.unique(scope.customIds, "COMPONENT_CUSTOM_ID_DUPLICATED");
}

/** Whether there is an emoji. It must be one of the application's, or a single Unicode emoji. */
function checkEmoji(emoji: Field, { emojis }: Scope): boolean {
  if (!emoji.isGiven) return false;
  const id = emoji.optional("id");
  if (id) return emojis.has(id.text(1, 20)) || id.refuse("COMPONENT_INVALID_EMOJI", `There is no emoji ${id.value}.`);
  const name = emoji.at("name").text(1, 32);
  if (knownEmoji.has(name)) return true;
  // Discord does not mind a missing or a needless variation selector.
  const spellings = [name, `${name}\ufe0f`, name.replace(/\ufe0f$/, "")];
  if (!spellings.some((spelling) => EMOJI.test(spelling))) {
    emoji.at("name").refuse("COMPONENT_INVALID_EMOJI", `${JSON.stringify(name)} is not an emoji.`);
  }
  knownEmoji.add(name);
  return true;
}
