import { ApplicationCommandType } from "discord-api-types/payloads/v10";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { invocationsOf } from "../invocations.ts";
import type { Deed, Locale, OpenModal, Outcome, PageMessage, PageOptions, Place, Setting } from "../web/protocol.ts";
import { CommandForm } from "./composer/command-form.tsx";
import type { Draft } from "./composer/command-line.ts";
import { CommandSearch } from "./composer/command-search.tsx";
import { type Feed, useFeed } from "./feed.ts";
import { Log, type Sent } from "./log.tsx";
import { Modal } from "./modal.tsx";
import { isOffered, type Session, SessionContext } from "./session.ts";
import { Sidebar } from "./sidebar.tsx";
import { type Target, UserMenu } from "./user-menu.tsx";
import { WORDS } from "./words.ts";

export function App(): VNode | null {
  const feed = useFeed();
  return feed.setting ? <Client feed={feed} setting={feed.setting} /> : null;
}

function Client({ feed, setting }: { feed: Feed; setting: Setting }): VNode {
  const [userId, setUserId] = useRemembered("user");
  const [language, setLanguage] = useRemembered("language");
  const [place, setPlace] = useState<Place>("server");
  const [draft, setDraft] = useState<Draft>();
  const [target, setTarget] = useState<Target>();
  const [sent, setSent] = useState<Sent>();
  const [modal, setModal] = useState<OpenModal>();
  const [inFlight, setInFlight] = useState(0);

  const user = setting.users.find(({ id }) => id === userId) ?? setting.users[0];
  const locale: Locale = (language ?? navigator.language).startsWith("pt") ? "pt-BR" : "en-US";
  const words = WORDS[locale];
  const invocations = useMemo(
    () =>
      setting.commands
        .filter(({ type }) => type === ApplicationCommandType.ChatInput)
        .flatMap((command) => invocationsOf(command)),
    [setting.commands],
  );
  const visible = feed.messages.filter(({ deleted, onlyFor = user.id }) => !deleted && onlyFor === user.id);

  useEffect(() => {
    document.documentElement.lang = locale;
    document.title = setting.bot.name;
  }, [locale, setting.bot.name]);

  // A command half written, or one that failed, belongs to the user and the place it was made in.
  useEffect(() => {
    setDraft(undefined);
    setSent(undefined);
  }, [user.id, place]);

  async function act(deed: Deed): Promise<Outcome> {
    setInFlight((count) => count + 1);
    const outcome = await feed.send({ userId: user.id, place, locale, deed });
    setInFlight((count) => count - 1);
    if (outcome.modal) setModal(outcome.modal);
    return outcome;
  }

  function run(name: string, options: PageOptions): Promise<void> {
    return sendCommand({ kind: "command", name, options });
  }

  async function sendCommand(deed: Extract<Deed, { kind: "command" | "userCommand" }>): Promise<void> {
    const attempt: Sent = { name: deed.name, after: feed.messages.at(-1)?.raw.id };
    setDraft(undefined);
    setSent(attempt);
    const { error } = await act(deed);
    setSent((latest) => (latest !== attempt ? latest : error ? { ...attempt, error } : undefined));
  }

  const session: Session = {
    setting,
    user,
    place,
    locale,
    words,
    invocations,
    userCommands: setting.commands.filter(
      (command) => command.type === ApplicationCommandType.User && isOffered(command, { place, user }),
    ),
    cachedUsers: new Set([user.id, setting.bot.id, ...visible.flatMap(usersSentWith)]),
    openUserMenu: setTarget,
    act,
    begin: (invocation, texts) =>
      invocation.options.length > 0 ? setDraft({ invocation, texts }) : run(invocation.name, {}),
  };
  const trouble = feed.connected ? !setting.bot.online && words.botOffline : words.serverOffline;

  return (
    <SessionContext.Provider value={session}>
      <Sidebar
        dmCount={visible.filter((message) => message.place === "dm").length}
        onPlace={setPlace}
        onUser={setUserId}
        onLanguage={setLanguage}
      />
      <main data-busy={inFlight > 0}>
        <header class="channel-header">
          <span class="sigil">{place === "dm" ? "@" : "#"}</span>
          <h1>{place === "dm" ? setting.bot.name : words.channel}</h1>
          <p>{words.topic}</p>
        </header>
        {trouble && (
          <p class="trouble" role="status">
            {trouble}
          </p>
        )}
        <Log key={`${user.id} ${place}`} messages={visible.filter((message) => message.place === place)} sent={sent} />
        {draft ? (
          <CommandForm key={draft.invocation.name} draft={draft} onCancel={() => setDraft(undefined)} onSend={run} />
        ) : (
          <CommandSearch />
        )}
      </main>
      {modal && <Modal key={modal.id} modal={modal} onClose={() => setModal(undefined)} />}
      {target && (
        <UserMenu
          target={target}
          onPick={({ name }) => sendCommand({ kind: "userCommand", name, targetId: target.id })}
          onClose={() => setTarget(undefined)}
        />
      )}
    </SessionContext.Provider>
  );
}

/** A message brings its client whoever caused it and whoever its content mentions, but nobody from its embeds. */
function usersSentWith({ raw }: PageMessage): string[] {
  const mentioned = [...raw.content.matchAll(/<@!?(\d+)>/g)].map(([, id = ""]) => id);
  return raw.interaction_metadata ? [raw.interaction_metadata.user.id, ...mentioned] : mentioned;
}

/** Kept for the tab alone, so that two tabs can be two users. */
function useRemembered(key: string): [string | null, (value: string) => void] {
  const [value, setValue] = useState(sessionStorage.getItem(key));
  function remember(next: string): void {
    sessionStorage.setItem(key, next);
    setValue(next);
  }
  return [value, remember];
}
