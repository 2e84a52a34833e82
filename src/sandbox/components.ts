import {
  type APIButtonComponentWithCustomId,
  type APIButtonComponentWithURL,
  type APIMessage,
  type APIModalInteractionResponseCallbackComponent,
  type APIStringSelectComponent,
  type APITextInputComponent,
  type APIUserSelectComponent,
  ComponentType,
} from "discord-api-types/payloads/v10";

export type ButtonComponent = APIButtonComponentWithCustomId | APIButtonComponentWithURL;
export type SelectComponent = APIStringSelectComponent | APIUserSelectComponent;
export type RowComponent = ButtonComponent | SelectComponent;
export type ModalInput = APITextInputComponent | APIStringSelectComponent;

export function rowsOf({ components = [] }: APIMessage): RowComponent[][] {
  return components.map((row) => (row.type === ComponentType.ActionRow ? (row.components as RowComponent[]) : []));
}

/** What a menu shows as picked before anybody picks. */
export function defaultValues(menu: SelectComponent): string[] {
  if (!("options" in menu)) return menu.default_values?.map(({ id }) => id) ?? [];
  return menu.options.filter((option) => option.default).map(({ value }) => value);
}

/** The input inside a modal's row or label. A text display has none. */
export function inputOf(part: APIModalInteractionResponseCallbackComponent): ModalInput | undefined {
  if (part.type === ComponentType.ActionRow) return part.components[0];
  return part.type === ComponentType.Label ? (part.component as ModalInput) : undefined;
}
