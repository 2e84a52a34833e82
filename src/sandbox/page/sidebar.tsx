import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Place } from "../web/protocol.ts";
import { Avatar } from "./avatar.tsx";
import { useSession } from "./session.ts";
import { UserName } from "./user-menu.tsx";

interface SidebarProps {
  dmCount: number;
  onPlace(place: Place): void;
  onUser(id: string): void;
  onLanguage(locale: string): void;
}

export function Sidebar({ dmCount, onPlace, onUser, onLanguage }: SidebarProps): VNode {
  const { setting, user, place, locale, words, userCommands } = useSession();
  const [readByUser, setRead] = useState<Record<string, number>>({});
  useEffect(() => {
    if (place === "dm") setRead((read) => ({ ...read, [user.id]: dmCount }));
  }, [place, user.id, dmCount]);
  const unread = place === "dm" ? 0 : dmCount - (readByUser[user.id] ?? 0);

  return (
    <aside class="sidebar">
      <header>
        {setting.bot.name} <span class="tag">sandbox</span>
      </header>
      <nav>
        <h2>{words.channels}</h2>
        <button type="button" name="server" aria-current={place === "server"} onClick={() => onPlace("server")}>
          <span class="sigil">#</span>
          <span class="place-name">{words.channel}</span>
        </button>
        <h2>{words.directMessages}</h2>
        <button type="button" name="dm" aria-current={place === "dm"} onClick={() => onPlace("dm")}>
          <Avatar {...setting.bot} />
          <span class="place-name">{setting.bot.name}</span>
          {unread > 0 && (
            <span class="badge" role="status" aria-label={words.unread(unread)}>
              {unread}
            </span>
          )}
        </button>
        {place === "server" && userCommands.length > 0 && (
          <section class="members">
            <h2>{words.members}</h2>
            {setting.users.map((member) => (
              <UserName key={member.id} target={member}>
                {member.name}
              </UserName>
            ))}
          </section>
        )}
      </nav>
      <footer>
        <Avatar {...user} />
        <label>
          <span>{words.playAs}</span>
          <select name="user" value={user.id} onChange={(event) => onUser(event.currentTarget.value)}>
            {setting.users.map(({ id, name, admin }) => (
              <option key={id} value={id}>
                {admin ? `${name} (${words.admin})` : name}
              </option>
            ))}
          </select>
        </label>
        <label class="language">
          <span>{words.language}</span>
          <select name="language" value={locale} onChange={(event) => onLanguage(event.currentTarget.value)}>
            <option value="pt-BR">Português</option>
            <option value="en-US">English</option>
          </select>
        </label>
      </footer>
    </aside>
  );
}
