import type { Param } from "../../content/phrase.ts";
import type { Action } from "../action.ts";
import { integer } from "../options.ts";
import type { Form } from "../screen.ts";

/** Digits only: "1.000" is a thousand in Portuguese, and must never be read as a price of 1. */
export function digits(min: number, max: number): ReturnType<typeof integer> {
  const whole = integer(min, max);
  return { ...whole, parse: (raw, context) => whole.parse(/^\s*\d+\s*$/.test(String(raw)) ? raw : "?", context) };
}

/** Asks for one number, which becomes the action's option `name`. */
export function numberForm(title: Param, label: Param, submit: Action, name: string): Form {
  return { title, submit, inputs: [{ name, label, maxLength: 9 }] };
}
