import type { ComponentChildren, VNode } from "preact";
import { Avatar } from "../avatar.tsx";
import { Icon } from "../icon.tsx";
import { useSession } from "../session.ts";
import { type Target, UserName } from "../user-menu.tsx";
import { CommandMention } from "./markdown.tsx";

interface FrameProps {
  cause?: Target & { command: string };
  timestamp?: string;
  isPrivate?: boolean;
  children: ComponentChildren;
}

/** What surrounds every message: who used which command, and the bot's avatar and name. */
export function Frame({ cause, timestamp, isPrivate, children }: FrameProps): VNode {
  const { setting, locale, words } = useSession();
  return (
    <div class={isPrivate ? "frame private" : "frame"}>
      {cause && (
        <p class="cause">
          <Avatar {...cause} />
          <UserName target={cause}>{cause.name}</UserName> {words.used} <CommandMention name={cause.command} />
        </p>
      )}
      <Avatar {...setting.bot} />
      <p class="byline">
        <strong>{setting.bot.name}</strong>
        <span class="tag">APP</span>
        {timestamp && (
          <time dateTime={timestamp}>{new Date(timestamp).toLocaleTimeString(locale, { timeStyle: "short" })}</time>
        )}
      </p>
      <div class="body">{children}</div>
    </div>
  );
}

export function Failure({ title, detail }: { title: string; detail: string }): VNode {
  return (
    <p class="failure" role="alert">
      <Icon name="warning" /> {title} <small>{detail}</small>
    </p>
  );
}
