import { type APIModalInteractionResponseCallbackData, ComponentType } from "discord-api-types/v10";
import { defaultValues, inputOf, type ModalInput } from "../components.ts";
import { lengthOf } from "../limits/field.ts";

export type ModalValues = Readonly<Record<string, string | readonly string[] | undefined>>;

/** What Discord sends for a filled-in modal. A field that is left out keeps what the bot put in it. */
export function modalData(modal: APIModalInteractionResponseCallbackData, values: ModalValues): object {
  const ids = modal.components.flatMap((part) => inputOf(part)?.custom_id ?? []);
  const unknown = Object.keys(values).find((id) => !ids.includes(id));
  if (unknown !== undefined) throw new Error(`The modal has no field "${unknown}". It has: ${ids.join(", ")}.`);
  const components = modal.components.map((part) => {
    const input = inputOf(part);
    if (!input) return { type: part.type };
    const filled = { type: input.type, custom_id: input.custom_id, ...fill(input, values[input.custom_id]) };
    return part.type === ComponentType.ActionRow
      ? { type: part.type, components: [filled] }
      : { type: part.type, component: filled };
  });
  return { custom_id: modal.custom_id, components };
}

function fill(input: ModalInput, given: ModalValues[string]): object {
  const refuseIf = (wrong: boolean, problem: string): void => {
    if (wrong) throw new Error(`The field "${input.custom_id}" ${problem}.`);
  };
  const required = input.required ?? true;
  if (input.type === ComponentType.StringSelect) {
    const values = [given ?? defaultValues(input)].flat();
    refuseIf(required && values.length === 0, "is required");
    refuseIf(!values.every((value) => input.options.some((option) => option.value === value)), "has no such option");
    return { values };
  }
  const value = String(given ?? input.value ?? "");
  const { min_length: min = 0, max_length: max = 4000 } = input;
  refuseIf(required && value === "", "is required");
  refuseIf(value !== "" && (lengthOf(value) < min || lengthOf(value) > max), `takes ${min} to ${max} characters`);
  return { value };
}
