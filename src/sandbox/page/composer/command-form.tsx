import { ApplicationCommandOptionType as OptionType } from "discord-api-types/payloads/v10";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PageOptions } from "../../web/protocol.ts";
import { Icon } from "../icon.tsx";
import { type Entry, keepFocus, ListBox, useCursor } from "../list-box.tsx";
import { descriptionIn, fullNameIn, nameIn } from "../localised.ts";
import { useSession } from "../session.ts";
import type { Draft } from "./command-line.ts";
import { allValues, type Filling, type Option, plainValues, read } from "./option-values.ts";
import { useSuggestions } from "./suggestions.ts";

interface CommandFormProps {
  draft: Draft;
  onCancel(): void;
  onSend(name: string, options: PageOptions): void;
}

/** A chosen command, with a field for each of its options. */
export function CommandForm({ draft: { invocation, texts }, onCancel, onSend }: CommandFormProps): VNode {
  const session = useSession();
  const { words, locale } = session;
  const { options } = invocation;
  const form = useRef<HTMLFormElement>(null);
  const [fillings, setFillings] = useState(
    new Map<string, Filling>([...(texts ?? [])].map(([name, text]) => [name, { text }])),
  );
  const [focused, setFocused] = useState<Option>();
  const [listOpen, setListOpen] = useState(true);
  const [tried, setTried] = useState(false);

  const readings = new Map(options.map((option) => [option.name, read(option, fillings.get(option.name), session)]));
  const problemOf = (option: Option | undefined): string | undefined => readings.get(option?.name ?? "")?.problem;
  const filling = focused && fillings.get(focused.name);
  const typed = filling?.picked === undefined ? (filling?.text ?? "") : "";
  const suggestions = useSuggestions(invocation.name, listOpen ? focused : undefined, typed, plainValues(readings));
  // Enter sends the command, unless the user is evidently after one of the suggestions.
  const wantsOne = typed !== "" || (focused?.required && !filling?.text);
  const cursor = useCursor(suggestions.entries, wantsOne && !suggestions.loading ? 0 : -1);

  function focus(option: Option | undefined): void {
    if (option) form.current?.querySelectorAll("input")[options.indexOf(option)]?.focus();
  }
  // After a pasted line, Enter sends it as it is.
  useLayoutEffect(() => {
    const first = texts?.size ? options.find(problemOf) : options[0];
    if (first) focus(first);
    else form.current?.querySelector<HTMLElement>("[type=submit]")?.focus();
  }, []);

  function fill(option: Option, next: Filling): void {
    setFillings((before) => new Map(before).set(option.name, next));
    setListOpen(next.picked === undefined);
  }

  function pick({ label, value }: Entry): void {
    if (!focused) return;
    fill(focused, { text: label, picked: value });
    focus(options.find((option) => option !== focused && problemOf(option)));
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    setTried(true);
    const wrong = options.find(problemOf);
    if (wrong) focus(wrong);
    else onSend(invocation.name, await allValues(readings));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape" || (event.key === "Backspace" && focused === options[0] && !filling?.text)) {
      event.preventDefault();
      if (event.key === "Escape" && cursor.entries.length > 0) setListOpen(false);
      else onCancel();
    } else if (event.key === "ArrowDown" && !listOpen) setListOpen(true);
    else if (!cursor.move(event) && cursor.current && (event.key === "Enter" || (event.key === "Tab" && typed))) {
      event.preventDefault();
      pick(cursor.current);
    }
  }

  function field(option: Option): VNode {
    const shared = {
      name: option.name,
      "aria-invalid": tried && problemOf(option) !== undefined,
      onBlur: () => setFocused(undefined),
      onFocus() {
        setFocused(option);
        setListOpen(true);
      },
    };
    const text = fillings.get(option.name)?.text ?? "";
    if (option.type === OptionType.Attachment) {
      const choose = (file: File | undefined): void => fill(option, { text: file?.name ?? "", file });
      return (
        <>
          <span class="file-name">{text || words.chooseFile}</span>
          <input type="file" {...shared} onChange={(event) => choose(event.currentTarget.files?.[0])} />
        </>
      );
    }
    const expanded = option === focused && cursor.entries.length > 0;
    return (
      <input
        {...shared}
        role="combobox"
        aria-expanded={expanded}
        {...(expanded && cursor.aria)}
        autocomplete="off"
        autocapitalize="off"
        placeholder={option.required ? undefined : words.optional}
        size={Math.max(8, text.length + 1)}
        value={text}
        onClick={() => setListOpen(true)}
        onInput={(event) => fill(option, { text: event.currentTarget.value })}
      />
    );
  }

  const problem = tried && problemOf(focused);
  return (
    <form class="composer" ref={form} onSubmit={submit} onKeyDown={onKeyDown}>
      <div class="popup" aria-busy={suggestions.loading}>
        {focused && cursor.entries.length > 0 && (
          <ListBox cursor={cursor} label={nameIn(locale, focused)} onPick={pick} />
        )}
        {cursor.entries.length === 0 && suggestions.note && <p class="note">{suggestions.note}</p>}
      </div>
      <p class="hint">
        <strong>{focused ? nameIn(locale, focused) : `/${fullNameIn(locale, invocation)}`}</strong>
        {problem ? <span role="alert">{problem}</span> : descriptionIn(locale, focused ?? invocation.steps.at(-1))}
      </p>
      <div class="bar">
        <button type="button" class="round" name="cancel" aria-label={words.cancel} onClick={onCancel}>
          <Icon name="close" />
        </button>
        <div class="options">
          <strong>/{fullNameIn(locale, invocation)}</strong>
          {options.map((option) => (
            // biome-ignore lint/a11y/noLabelWithoutControl: `field` returns the input
            <label key={option.name} class={option.required ? "option" : "option optional"}>
              <span class="option-name">{nameIn(locale, option)}</span>
              {field(option)}
            </label>
          ))}
        </div>
        <button type="submit" class="round send" aria-label={words.send} onMouseDown={keepFocus}>
          <Icon name="send" />
        </button>
      </div>
    </form>
  );
}
