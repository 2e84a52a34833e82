import type {
  APIButtonComponentWithCustomId,
  APIButtonComponentWithURL,
  APIMessage,
  APIModalInteractionResponseCallbackComponent,
  APIStringSelectComponent,
  APITextInputComponent,
  APIUserSelectComponent,
} from "discord.js";

/** Discord's numbers for the kinds of component that the sandbox knows. */
export const Component = {
  row: 1,
  button: 2,
  stringSelect: 3,
  textInput: 4,
  userSelect: 5,
  text: 10,
  label: 18,
} as const;

export type ButtonComponent = APIButtonComponentWithCustomId | APIButtonComponentWithURL;
export type SelectComponent = APIStringSelectComponent | APIUserSelectComponent;
export type RowComponent = ButtonComponent | SelectComponent;
export type ModalInput = APITextInputComponent | APIStringSelectComponent;

export function rowsOf({ components = [] }: APIMessage): RowComponent[][] {
  return components.map((row) => (row.type === Component.row ? (row.components as RowComponent[]) : []));
}

/** What a menu shows as picked before anybody picks. */
export function defaultValues(menu: SelectComponent): string[] {
  if (!("options" in menu)) return menu.default_values?.map(({ id }) => id) ?? [];
  return menu.options.filter((option) => option.default).map(({ value }) => value);
}

/** The input inside a modal's row or label. A text display has none. */
export function inputOf(part: APIModalInteractionResponseCallbackComponent): ModalInput | undefined {
  if (part.type === Component.row) return part.components[0];
  return part.type === Component.label ? (part.component as ModalInput) : undefined;
}
