import type { APIApplicationCommand } from "discord-api-types/payloads/v10";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { nameIn } from "./localised.ts";
import { useSession } from "./session.ts";

export interface Target {
  readonly id: string;
  readonly name: string;
}

interface UserNameProps {
  target: Target;
  class?: string;
  children: ComponentChildren;
}

/** A user's name, which opens their context menu if the bot has commands for it. */
export function UserName({ target, class: style, children }: UserNameProps): VNode {
  const { userCommands, openUserMenu } = useSession();
  if (userCommands.length === 0) return <bdi class={style}>{children}</bdi>;
  function open(event: Event): void {
    event.preventDefault();
    openUserMenu(target);
  }
  return (
    <button type="button" class={style} aria-haspopup="dialog" onClick={open} onContextMenu={open}>
      <bdi>{children}</bdi>
    </button>
  );
}

interface UserMenuProps {
  target: Target;
  onPick(command: APIApplicationCommand): void;
  onClose(): void;
}

export function UserMenu({ target, onPick, onClose }: UserMenuProps): VNode {
  const { userCommands, locale, words } = useSession();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog class="user-menu" ref={dialog} aria-label={words.appsFor(target.name)} onClose={onClose}>
      <form method="dialog">
        <h2>{words.appsFor(target.name)}</h2>
        {userCommands.map((command) => (
          <button type="submit" class="button primary" key={command.id} onClick={() => onPick(command)}>
            {nameIn(locale, command)}
          </button>
        ))}
        <button type="submit" class="button secondary">
          {words.cancel}
        </button>
      </form>
    </dialog>
  );
}
