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
import type { Param } from "../content/phrase.ts";
import type { Translator } from "../content/translator.ts";
import type { Action } from "../ui/action.ts";
import { clip } from "../ui/fit.ts";
import { type Button, compact, type Form, type Link, MAX_BUTTONS, MAX_CHOICES, type Row } from "../ui/screen.ts";
import { freshMenuId } from "./menus.ts";
import type { EmojiOf } from "./sprite-emojis.ts";

const MAX_ROWS = 5;
const STYLES = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export type Encode = (action: Action, isRed?: boolean) => string;

/** Called when a screen has more of something than Discord takes, which is a fault of that screen. */
export type OnOverflow = (what: "rows" | "buttons" | "choices") => void;

/** The sprite of the entry in a label that an emoji was taken from. */
function spriteIn(label: Param, emoji: string): string | undefined {
  if (typeof label !== "object") return undefined;
  if ("name" in label) return label.emoji === emoji ? label.sprite : undefined;
  const parts = "key" in label ? Object.values(label.params ?? {}) : "markup" in label ? label.between : [];
  return parts.map((part) => spriteIn(part, emoji)).find(Boolean);
}

export function renderRows(
  rows: readonly Row[],
  t: Translator,
  encode: Encode,
  spriteEmoji: EmojiOf,
  onOverflow: OnOverflow,
): APIActionRowComponent<APIComponentInMessageActionRow>[] {
  const drawnActions = new Set<string>();

  function atMost<T>(max: number, what: Parameters<OnOverflow>[0], items: T[]): T[] {
    if (items.length > max) onOverflow(what);
    return items.slice(0, max);
  }

  function emojiOf(label: Param, emoji: string | undefined): { name: string } | undefined {
    return emoji ? (spriteEmoji(spriteIn(label, emoji)) ?? { name: emoji }) : undefined;
  }

  function renderButton(button: Button | Link): APIButtonComponent | undefined {
    const label = clip(t.show(button.label), 80) || undefined;
    const emoji = emojiOf(button.label, button.emoji);
    if ("url" in button) return { type: ComponentType.Button, style: ButtonStyle.Link, label, emoji, url: button.url };
    // Discord refuses a repeated id, so only the first button for an action is drawn.
    const id = encode(button.action, button.style === "danger");
    if (drawnActions.has(id)) return undefined;
    drawnActions.add(id);
    const style = STYLES[button.style ?? "secondary"];
    return { type: ComponentType.Button, style, label, emoji, custom_id: id, disabled: button.disabled || undefined };
  }

  function renderRow(row: Row): APIComponentInMessageActionRow[] {
    if (!("placeholder" in row)) return atMost(MAX_BUTTONS, "buttons", compact(compact(row).map(renderButton)));
    const placeholder = clip(t.show(row.placeholder), 150);
    if ("pickUserFor" in row)
      return [{ type: ComponentType.UserSelect, custom_id: freshMenuId(encode(row.pickUserFor)), placeholder }];
    // Each choice's value is a whole action, so the menu's own id says nothing.
    const options = atMost(MAX_CHOICES, "choices", compact(row.choices)).map(({ label, note, emoji, action }) => ({
      label: clip(t.show(label), 100),
      value: encode(action),
      description: note ? clip(t.show(note), 100) || undefined : undefined,
      emoji: emojiOf(label, emoji),
    }));
    return options.length > 0
      ? [{ type: ComponentType.StringSelect, custom_id: freshMenuId("menu"), placeholder, options }]
      : [];
  }

  const filled = rows.map(renderRow).filter((components) => components.length > 0);
  return atMost(MAX_ROWS, "rows", filled).map((components) => ({ type: ComponentType.ActionRow, components }));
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
