import type { APIApplicationCommandOptionChoice } from "discord.js";
import { closeness, fold } from "../content/lookup.ts";
import { TRANSLATORS } from "../content/translators.ts";
import { preferences } from "../services/account/preferences.ts";
import { Refusal } from "../services/kernel/refusal.ts";
import type { Bot } from "../ui/call.ts";
import { clip } from "../ui/fit.ts";
import type { Option, OptionContext, Suggestion } from "../ui/options.ts";
import type { Request } from "../ui/request.ts";
import { MAX_CHOICES } from "../ui/screen.ts";

/** Enter takes the first, so a whole name leads: if it were left out, "ovo" would sell a dearer egg. */
function matches(option: Option<unknown>, typed: string, context: OptionContext): Suggestion[] {
  const wanted = fold(typed);
  const named = option.find?.(typed, context);
  const suggestions = [...(option.suggest?.(context) ?? []), ...(named ? [{ entry: named }] : [])];
  return suggestions
    .map((suggestion) => ({ suggestion, score: closeness(suggestion.entry, wanted) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ suggestion }) => suggestion);
}

export async function completions(
  { play, registry }: Bot,
  request: Request,
): Promise<APIApplicationCommandOptionChoice<string>[]> {
  const { command: name, args: given, focused = "", resolved } = request.invocation;
  const command = registry.get(name);
  const option = command?.options[focused];
  if (!option?.suggest || (command?.admin && !request.isAdmin)) return [];

  const session = await play.peek(request.player);
  const t = TRANSLATORS[preferences.read(session.account).language ?? request.language].plain;
  const choices = new Map<string, APIApplicationCommandOptionChoice<string>>();
  try {
    for (const { entry, note } of matches(option, String(given[focused]), { session, given, resolved })) {
      if (choices.has(entry.id)) continue;
      const label = `${entry.emoji ? `${entry.emoji} ` : ""}${t.show(entry)}${note ? ` · ${t.show(note)}` : ""}`;
      if (choices.set(entry.id, { name: clip(label, 100), value: entry.id }).size === MAX_CHOICES) break;
    }
  } catch (error) {
    // With no campaign there is nothing to suggest; the command itself will say so.
    if (!(error instanceof Refusal)) throw error;
  }
  return [...choices.values()];
}
