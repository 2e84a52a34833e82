import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PageMessage } from "../web/protocol.ts";
import { Avatar } from "./avatar.tsx";
import { Dots } from "./icon.tsx";
import { descriptionIn, fullNameIn } from "./localised.ts";
import { Failure, Frame } from "./message/frame.tsx";
import { Message } from "./message/message.tsx";
import { useSession } from "./session.ts";

/** The latest command, while it has no answer or when it got none. */
export interface Sent {
  readonly name: string;
  /** The id of the last message there was when it was sent. */
  readonly after: string | undefined;
  readonly error?: string;
}

export function Log({ messages, sent }: { messages: readonly PageMessage[]; sent: Sent | undefined }): VNode {
  const { user, words } = useSession();
  const [dismissed, setDismissed] = useState<string[]>([]);
  const scroller = useRef<HTMLDivElement>(null);
  const shown = messages.filter(({ raw }) => !dismissed.includes(raw.id));
  const latestOwnId = shown.findLast(({ raw }) => raw.interaction_metadata?.user.id === user.id)?.raw.id;
  const answered = BigInt(latestOwnId ?? 0) > BigInt(sent?.after ?? 0);

  // The scroller is laid out from the bottom, so 0 is its end, and it stays there as messages grow.
  useLayoutEffect(() => scroller.current?.scrollTo({ top: 0 }), [latestOwnId, sent]);

  return (
    <div class="scroller" ref={scroller}>
      <div role="log" aria-label={words.messages}>
        <Welcome withStarters={shown.length === 0} />
        {shown.map(({ raw }) => (
          <Message key={raw.id} raw={raw} onDismiss={() => setDismissed([...dismissed, raw.id])} />
        ))}
        {sent && (sent.error || !answered) && (
          <Frame cause={{ ...user, command: sent.name }}>
            {sent.error ? (
              <Failure title={words.noResponse} detail={sent.error} />
            ) : (
              <p class="waiting">
                <Dots /> {words.sending}
              </p>
            )}
          </Frame>
        )}
      </div>
    </div>
  );
}

function Welcome({ withStarters }: { withStarters: boolean }): VNode {
  const { setting, place, locale, words, invocations, begin } = useSession();
  const { bot, suggestions } = setting;
  const starters = suggestions.flatMap((name) => invocations.find((invocation) => invocation.name === name) ?? []);
  return (
    <section class="welcome">
      <Avatar {...bot} />
      <h2>{place === "dm" ? bot.name : words.welcome}</h2>
      <p>{place === "dm" ? words.dmText(bot.name) : words.welcomeText(bot.name)}</p>
      {withStarters && place === "server" && starters.length > 0 && (
        <>
          <h3>{words.startWith}</h3>
          <div class="starters">
            {starters.map((invocation) => (
              <button type="button" key={invocation.name} onClick={() => begin(invocation)}>
                <strong>/{fullNameIn(locale, invocation)}</strong>
                <span>{descriptionIn(locale, invocation.steps.at(-1))}</span>
              </button>
            ))}
          </div>
        </>
      )}
    </section>
  );
}
