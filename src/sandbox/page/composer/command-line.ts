import type { Invocation } from "../../invocations.ts";
import type { Locale } from "../../web/protocol.ts";
import { fold, fullNameIn, nameIn } from "../localised.ts";

/** A command in the composer, with the text that its options start with. */
export interface Draft {
  readonly invocation: Invocation;
  readonly texts?: ReadonlyMap<string, string>;
}

/**
 * Reads a line such as `/coletar item:madeira vezes:3`, with base or translated names. Text before any option's name
 * goes to the first option. Undefined until a space follows the name of a command that has options.
 */
export function readCommandLine(line: string, invocations: readonly Invocation[], locale: Locale): Draft | undefined {
  const words = line.trimStart().split(/\s+/);
  const invocation = invocations.find((each) => {
    const typed = fold(words.slice(0, each.steps.length).join(" "));
    const isNamed = [each.name, fullNameIn(locale, each)].some((name) => typed === `/${fold(name)}`);
    return isNamed && each.options.length > 0 && words.length > each.steps.length;
  });
  if (!invocation) return undefined;

  const texts = new Map<string, string>();
  let current = invocation.options[0]?.name ?? "";
  for (const word of words.slice(invocation.steps.length).filter(Boolean)) {
    const option = invocation.options.find((each) =>
      [each.name, nameIn(locale, each)].some((name) => fold(word).startsWith(`${fold(name)}:`)),
    );
    current = option?.name ?? current;
    const text = option ? word.slice(word.indexOf(":") + 1) : `${texts.get(current) ?? ""} ${word}`;
    texts.set(current, text.trim());
  }
  return { invocation, texts };
}
