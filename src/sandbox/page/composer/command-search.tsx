import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Invocation } from "../../invocations.ts";
import type { Locale } from "../../web/protocol.ts";
import { Icon } from "../icon.tsx";
import { type Entry, keepFocus, ListBox, useCursor } from "../list-box.tsx";
import { descriptionIn, fold, fullNameIn, nameIn } from "../localised.ts";
import { isOffered, useSession } from "../session.ts";
import { readCommandLine } from "./command-line.ts";

/** The composer until a command is chosen. */
export function CommandSearch(): VNode {
  const session = useSession();
  const { words, locale, invocations, begin } = session;
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const open = text !== "";
  const offered = invocations.filter(({ command }) => isOffered(command, session));
  const cursor = useCursor(open ? search(offered, text, locale) : [], 0);

  // On a touch screen, the focus would bring up a keyboard over the reply.
  useLayoutEffect(() => {
    if (matchMedia("(hover: hover)").matches) input.current?.focus();
  }, []);

  function pick({ value }: Entry): void {
    const invocation = invocations.find(({ name }) => name === value);
    setText("");
    if (invocation) begin(invocation);
  }

  /** A space after a whole name goes on to the command's options, as does a pasted line that fills them. */
  function onInput(typed: string): void {
    const draft = readCommandLine(typed, offered, locale);
    setText(draft ? "" : typed);
    if (draft) begin(draft.invocation, draft.texts);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (cursor.move(event)) return;
    if (event.key === "Escape") setText("");
    else if (cursor.current && (event.key === "Enter" || (event.key === "Tab" && !event.shiftKey))) {
      event.preventDefault();
      pick(cursor.current);
    }
  }

  function toggle(): void {
    setText(open ? "" : "/");
    input.current?.focus();
  }

  return (
    <div class="composer">
      {open && (
        <div class="popup">
          <h2>{words.commands}</h2>
          <ListBox cursor={cursor} label={words.commands} onPick={pick} />
          {cursor.entries.length === 0 && <p class="note">{words.noCommands}</p>}
        </div>
      )}
      <div class="bar">
        <button
          type="button"
          class="round"
          name="commands"
          aria-label={words.commands}
          onMouseDown={keepFocus}
          onClick={toggle}
        >
          <Icon name="slash" />
        </button>
        <input
          ref={input}
          name="search"
          role="combobox"
          aria-label={words.prompt}
          aria-expanded={open}
          {...(open && cursor.aria)}
          placeholder={words.prompt}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={text}
          onInput={(event) => onInput(event.currentTarget.value)}
          onKeyDown={onKeyDown}
          onBlur={() => text === "/" && setText("")}
        />
      </div>
    </div>
  );
}

/** The commands whose name, translated or not, holds the text; the closest first. */
function search(invocations: readonly Invocation[], text: string, locale: Locale): Entry[] {
  const query = fold(text.replace(/^\//, "").trim());
  const rank = (name: string): number =>
    [name === query, name.startsWith(query), name.includes(query)].filter(Boolean).length;
  return invocations
    .map((invocation) => {
      const name = fullNameIn(locale, invocation);
      return { invocation, name, score: Math.max(rank(fold(name)), rank(fold(invocation.name)) - 0.5) };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ invocation, name }) => ({
      value: invocation.name,
      label: `/${name}`,
      description: descriptionIn(locale, invocation.steps.at(-1)),
      tags: invocation.options.filter(({ required }) => required).map((option) => nameIn(locale, option)),
    }));
}
