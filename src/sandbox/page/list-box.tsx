import type { APIMessageComponentEmoji } from "discord-api-types/payloads/v10";
import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Emoji } from "./emoji.tsx";
import { Icon } from "./icon.tsx";

export interface Entry {
  readonly value: string;
  readonly label: string;
  readonly description?: string;
  readonly emoji?: APIMessageComponentEmoji;
  /** Small tags after the label. */
  readonly tags?: readonly string[];
}

/** A list that is worked from the control that owns it, which keeps the focus. */
export interface Cursor {
  readonly id: string;
  readonly entries: readonly Entry[];
  readonly index: number;
  readonly current: Entry | undefined;
  /** For the owning control. */
  readonly aria: { "aria-controls": string; "aria-activedescendant": string | undefined };
  /** Moves on an arrow key, and says whether the key was one. */
  move(event: KeyboardEvent): boolean;
}

/** Starts at `start` (-1 for nowhere), and goes back there whenever the entries change. */
export function useCursor(entries: readonly Entry[], start: number): Cursor {
  const id = useId();
  const listing = entries.map(({ value }) => value).join("\n");
  const [moved, setMoved] = useState<{ listing: string; index: number }>();
  const index = moved?.listing === listing ? moved.index : start;
  const current = entries[index];
  return {
    id,
    entries,
    index,
    current,
    aria: { "aria-controls": id, "aria-activedescendant": current && `${id}-${index}` },
    move(event) {
      const next = { ArrowDown: index + 1, ArrowUp: Math.max(index, 0) - 1 }[event.key];
      if (next === undefined || entries.length === 0) return false;
      event.preventDefault();
      setMoved({ listing, index: (next + entries.length) % entries.length });
      return true;
    },
  };
}

interface ListBoxProps {
  cursor: Cursor;
  label: string;
  ticked?: readonly string[];
  onPick(entry: Entry): void;
}

export function ListBox({ cursor, label, ticked, onPick }: ListBoxProps): VNode {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    list.current?.children[cursor.index]?.scrollIntoView({ block: "nearest" });
  }, [cursor.index]);

  return (
    <div
      class="list-box"
      role="listbox"
      id={cursor.id}
      aria-label={label}
      ref={list}
      tabIndex={-1}
      onMouseDown={keepFocus}
    >
      {cursor.entries.map((entry, index) => (
        <button
          type="button"
          role="option"
          key={index}
          id={`${cursor.id}-${index}`}
          value={entry.value}
          tabIndex={-1}
          class={index === cursor.index ? "current" : undefined}
          aria-selected={ticked ? ticked.includes(entry.value) : index === cursor.index}
          onClick={() => onPick(entry)}
        >
          {entry.emoji && <Emoji {...entry.emoji} />}
          <span class="entry">
            <span class="entry-label">{entry.label}</span>
            {entry.tags?.map((tag) => (
              <span class="entry-tag" key={tag}>
                {tag}
              </span>
            ))}
            {entry.description && <small>{entry.description}</small>}
          </span>
          {ticked?.includes(entry.value) && <Icon name="check" />}
        </button>
      ))}
    </div>
  );
}

/** For `mousedown`: the click goes through, but the focus stays where it is. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}
