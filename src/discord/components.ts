import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APIMessageTopLevelComponent,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from "discord.js";
import type { Translator } from "../content/translator.ts";
import type { Action } from "../ui/action.ts";
import { clip } from "../ui/fit.ts";
import { type Button, type Form, type Link, MAX_BUTTONS, MAX_CHOICES, present, type Row } from "../ui/screen.ts";

const MAX_ROWS = 5;
const STYLES = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export type Encode = (action: Action) => string;

const emojiOf = (name: string | undefined): { name: string } | undefined => (name ? { name } : undefined);

export function renderRows(
  rows: readonly Row[],
  t: Translator,
  encode: Encode,
): APIActionRowComponent<APIComponentInMessageActionRow>[] {
  const labelsById = new Map<string, string | undefined>();

  function renderButton(button: Button | Link): APIButtonComponent[] {
    const label = clip(t.show(button.label), 80) || undefined;
    const emoji = emojiOf(button.emoji);
    if ("url" in button)
      return [{ type: ComponentType.Button, style: ButtonStyle.Link, label, emoji, url: button.url }];
    let id = encode(button.action);
    // Discord refuses a repeated id: the same button is drawn once, and the same action under another label is marked.
    for (; labelsById.has(id); id += "|") if (labelsById.get(id) === label) return [];
    labelsById.set(id, label);
    const style = STYLES[button.style ?? "secondary"];
    return [{ type: ComponentType.Button, style, label, emoji, custom_id: id, disabled: button.disabled || undefined }];
  }

  function renderRow(row: Row, index: number): APIComponentInMessageActionRow[] {
    if (!("placeholder" in row)) return present(row).flatMap(renderButton).slice(0, MAX_BUTTONS);
    const placeholder = clip(t.show(row.placeholder), 150);
    if ("pickUserFor" in row)
      return [{ type: ComponentType.UserSelect, custom_id: encode(row.pickUserFor), placeholder }];
    // Each choice's value is a whole action, so the menu's own id only has to differ from its neighbours'.
    const options = present(row.choices)
      .slice(0, MAX_CHOICES)
      .map(({ label, note, emoji, action }) => ({
        label: clip(t.show(label), 100),
        value: encode(action),
        description: note ? clip(t.show(note), 100) || undefined : undefined,
        emoji: emojiOf(emoji),
      }));
    return options.length > 0
      ? [{ type: ComponentType.StringSelect, custom_id: `menu${index}`, placeholder, options }]
      : [];
  }

  return rows
    .map(renderRow)
    .filter((components) => components.length > 0)
    .slice(0, MAX_ROWS)
    .map((components) => ({ type: ComponentType.ActionRow, components }));
}

export function withoutEmoji(rows: readonly APIMessageTopLevelComponent[] = []): APIMessageTopLevelComponent[] {
  // A button with no label would be left with nothing, so there the emoji becomes the label.
  const strip = (_: string, value: { emoji?: { name: string }; label?: string }): unknown =>
    value?.emoji ? { ...value, emoji: undefined, label: value.label ?? value.emoji.name } : value;
  return JSON.parse(JSON.stringify(rows, strip));
}

export function renderForm(
  { title, submit, inputs }: Form,
  t: Translator,
  encode: Encode,
): APIModalInteractionResponseCallbackData {
  return {
    custom_id: encode(submit),
    title: clip(t.show(title), 45),
    components: inputs.map(({ name, label, maxLength, value, optional }) => ({
      type: ComponentType.Label,
      label: clip(t.show(label), 45),
      component: {
        type: ComponentType.TextInput,
        custom_id: name,
        style: TextInputStyle.Short,
        max_length: maxLength,
        value,
        required: !optional,
      },
    })),
  };
}
