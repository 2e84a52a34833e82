import { useEffect, useState } from "preact/hooks";
import type { PageOptions } from "../../web/protocol.ts";
import type { Entry } from "../list-box.tsx";
import { fold } from "../localised.ts";
import { useSession } from "../session.ts";
import { choiceEntries, fixedEntries, type Option } from "./option-values.ts";

export interface Suggestions {
  readonly entries: readonly Entry[];
  /** The entries are still those of an earlier text. */
  readonly loading: boolean;
  /** Why there are none. */
  readonly note?: string;
}

/** What to offer for the option being typed: its fixed values, or the bot's autocomplete. */
export function useSuggestions(
  command: string,
  option: Option | undefined,
  typed: string,
  others: PageOptions,
): Suggestions {
  const session = useSession();
  const { act, words, locale } = session;
  const asked = option && "autocomplete" in option && option.autocomplete ? option.name : undefined;
  const [answer, setAnswer] = useState<{ option: string; typed: string; entries: Entry[]; failed: boolean }>();

  useEffect(() => {
    if (!asked) return;
    let wanted = true;
    act({ kind: "autocomplete", name: command, option: asked, typed, options: others }).then(({ choices }) => {
      if (wanted) setAnswer({ option: asked, typed, entries: choiceEntries(choices ?? [], locale), failed: !choices });
    });
    return () => {
      wanted = false;
    };
  }, [asked, typed]);

  if (asked) {
    if (answer?.option !== asked) return { entries: [], loading: true, note: words.loading };
    const note = answer.failed ? words.choicesFailed : words.noChoices;
    return { entries: answer.entries, loading: answer.typed !== typed, note };
  }
  const fixed = option && fixedEntries(option, session);
  const entries = fixed?.filter(({ label, value }) => value === typed || fold(label).includes(fold(typed))) ?? [];
  return { entries, loading: false, note: fixed && words.noChoices };
}
