import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import type { SelectComponent } from "../components.ts";
import { samePick } from "../menu-picks.ts";
import { Emoji } from "./emoji.tsx";
import { Dots, Icon } from "./icon.tsx";
import { type Entry, keepFocus, ListBox, useCursor } from "./list-box.tsx";
import { type Session, useSession } from "./session.ts";

const ROOM_FOR_LIST_PX = 400;

interface SelectProps {
  menu: SelectComponent;
  values: readonly string[];
  id?: string;
  busy?: boolean;
  onChange(values: string[]): void;
}

export function userEntries({ setting: { users, bot } }: Session): Entry[] {
  return [...users, bot].map(({ id, name }) => ({ value: id, label: name }));
}

export function Select({ menu, values, id, busy, onChange }: SelectProps): VNode {
  const session = useSession();
  const { placeholder = session.words.choose, min_values: min = 1, max_values: max = 1 } = menu;
  const entries: Entry[] = "options" in menu ? menu.options : userEntries(session);
  const [open, setOpen] = useState<{ side: "above" | "below"; ticked: readonly string[] }>();
  const firstPicked = entries.findIndex(({ value }) => values.includes(value));
  const cursor = useCursor(entries, Math.max(0, firstPicked));
  const chosen = entries.filter(({ value }) => (open?.ticked ?? values).includes(value));

  function show(control: HTMLElement): void {
    if (menu.disabled || busy) return;
    const { top, bottom } = control.getBoundingClientRect();
    const below = window.innerHeight - bottom;
    setOpen({ side: below < ROOM_FOR_LIST_PX && top > below ? "above" : "below", ticked: values });
  }

  /** A menu of many values is sent when it closes. */
  function close(): void {
    const ticked = open?.ticked;
    setOpen(undefined);
    if (max > 1 && ticked && ticked.length >= min && !samePick(values, ticked)) onChange([...ticked]);
  }

  function pick({ value }: Entry): void {
    if (!open) return;
    if (max === 1) {
      setOpen(undefined);
      if (!samePick(values, [value])) onChange([value]);
    } else if (open.ticked.includes(value)) setOpen({ ...open, ticked: open.ticked.filter((each) => each !== value) });
    else if (open.ticked.length < max) setOpen({ ...open, ticked: [...open.ticked, value] });
  }

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const isHandled = ["Enter", " ", "ArrowDown", "ArrowUp"].includes(event.key) || (open && event.key === "Escape");
    if (!isHandled) return;
    event.preventDefault();
    if (!open) show(event.currentTarget);
    else if (event.key === "Escape") setOpen(undefined);
    else if (event.key === "Enter" && max > 1) close();
    else if (!cursor.move(event) && cursor.current) pick(cursor.current);
  }

  return (
    <div class="select">
      <button
        type="button"
        role="combobox"
        id={id}
        aria-label={id ? undefined : placeholder}
        aria-expanded={open !== undefined}
        aria-disabled={menu.disabled}
        {...(open && cursor.aria)}
        onClick={(event) => (open ? close() : show(event.currentTarget))}
        onKeyDown={onKeyDown}
        onBlur={() => close()}
      >
        <span class={chosen.length > 0 ? undefined : "placeholder"}>
          {chosen.length === 0 && placeholder}
          {chosen.map(({ value, emoji, label }, index) => (
            <Fragment key={value}>
              {index > 0 && ", "}
              {emoji && <Emoji {...emoji} />} {label}
            </Fragment>
          ))}
        </span>
        {busy ? <Dots /> : <Icon name="chevron" />}
      </button>
      {open && (
        <div class={`dropdown ${open.side}`}>
          <ListBox cursor={cursor} label={placeholder} ticked={open.ticked} onPick={pick} />
          {max > 1 && (
            <button type="button" class="button primary" tabIndex={-1} onMouseDown={keepFocus} onClick={() => close()}>
              {session.words.done}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
