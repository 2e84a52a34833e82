import { type APIMessage, MessageFlags } from "discord-api-types/payloads/v10";
import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Dots, Icon } from "../icon.tsx";
import { useSession } from "../session.ts";
import { Attachment } from "./attachment.tsx";
import { Controls } from "./controls.tsx";
import { Embed } from "./embed.tsx";
import { Frame } from "./frame.tsx";
import { InsideEmbed, Markdown } from "./markdown.tsx";

export function Message({ raw, onDismiss }: { raw: APIMessage; onDismiss(): void }): VNode {
  const { setting, words } = useSession();
  const article = useFocusKeeper(raw);
  const { interaction, flags = 0 } = raw;
  const cause = interaction && { id: interaction.user.id, name: interaction.user.username, command: interaction.name };
  const isPrivate = (flags & MessageFlags.Ephemeral) !== 0;
  return (
    <article ref={article} tabIndex={-1}>
      <Frame cause={cause} timestamp={raw.timestamp} isPrivate={isPrivate}>
        {(flags & MessageFlags.Loading) !== 0 && (
          <p class="waiting">
            <Dots /> {words.thinking(setting.bot.name)}
          </p>
        )}
        {raw.content && (
          <div class="content">
            <Markdown text={raw.content} />
            {raw.edited_timestamp && <small class="edited">{words.edited}</small>}
          </div>
        )}
        {raw.attachments.map((attachment) => (
          <Attachment key={attachment.id} attachment={attachment} />
        ))}
        <InsideEmbed.Provider value={true}>
          {raw.embeds.map((embed, index) => (
            <Embed key={index} embed={embed} />
          ))}
        </InsideEmbed.Provider>
        <Controls raw={raw} />
        {isPrivate && (
          <p class="only-you">
            <Icon name="eye" /> {words.onlyYou} •{" "}
            <button type="button" onClick={onDismiss}>
              {words.dismiss}
            </button>
          </p>
        )}
      </Frame>
    </article>
  );
}

/** A menu goes by its placeholder, since its text is whatever was picked. */
function labelOf(control: Element | null): string | null | undefined {
  return control?.getAttribute("aria-label") ?? control?.textContent;
}

/** When an edit changes the controls under the focus, it goes to the one with the same label, or else to the first. */
function useFocusKeeper(raw: APIMessage): RefObject<HTMLElement | null> {
  const article = useRef<HTMLElement>(null);
  const focused = document.activeElement;
  const labelBefore = article.current?.contains(focused) ? labelOf(focused) : undefined;
  useLayoutEffect(() => {
    if (labelBefore === undefined || !article.current) return;
    if (focused?.isConnected && labelOf(focused) === labelBefore) return;
    const controls = [...article.current.querySelectorAll<HTMLElement>(".row button:not([aria-disabled=true])")];
    const heir = controls.find((control) => labelOf(control) === labelBefore) ?? controls[0] ?? article.current;
    heir.focus({ preventScroll: true });
  }, [raw]);
  return article;
}
