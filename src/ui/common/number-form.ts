import type { Param } from "../../content/phrase.ts";
import type { Action, CommandName, OptionOf } from "../action.ts";
import type { Form } from "../screen.ts";

/** Room for the largest purse with its separators. */
export const MAX_NUMBER_LENGTH = 12;

/** Asks for one number, which becomes the action's option `name`. */
export function numberForm<Name extends CommandName>(
  title: Param,
  label: Param,
  submit: Action<Name>,
  name: OptionOf<Name>,
): Form {
  return { title, submit, inputs: [{ name, label, maxLength: MAX_NUMBER_LENGTH }] };
}
