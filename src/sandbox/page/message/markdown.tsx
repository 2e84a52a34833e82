import { type ComponentChildren, createContext, h, type VNode } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import { Emoji } from "../emoji.tsx";
import { fullNameIn, nameIn } from "../localised.ts";
import { type Session, useSession } from "../session.ts";
import { UserName } from "../user-menu.tsx";
import { Link } from "./link.tsx";
import { type MarkdownNode, markdownTree } from "./markdown-tree.ts";
import { Timestamp } from "./timestamp.tsx";

const TAGS: Record<string, string> = {
  strong: "strong",
  em: "em",
  underline: "u",
  strikethrough: "s",
  inlineCode: "code",
  codeBlock: "pre",
  blockQuote: "blockquote",
  subtext: "small",
  item: "li",
};

export const InsideEmbed = createContext(false);

/** Discord's markdown as elements. Text only ever becomes text nodes, so nothing in it can run. */
export function Markdown({ text, inline = false }: { text: string; inline?: boolean }): VNode {
  const session = useSession();
  const tree = useMemo(() => markdownTree(text, inline), [text, inline]);
  const Tag = inline ? "span" : "div";
  return <Tag class="markdown">{renderAll(tree, session)}</Tag>;
}

function renderAll(content: MarkdownNode["content"], session: Session): ComponentChildren {
  if (!Array.isArray(content)) return content;
  // A code block ends its own line.
  return content
    .filter(({ type }, index) => type !== "br" || content[index - 1]?.type !== "codeBlock")
    .map((node) => renderNode(node, session));
}

function renderNode(node: MarkdownNode, session: Session): ComponentChildren {
  const { words } = session;
  const children = renderAll(node.content, session);
  const mention = (text: string): VNode => <bdi class="mention">{text}</bdi>;
  switch (node.type) {
    case "br":
    case "newline":
      return "\n";
    case "heading":
      return h(`h${(node.level ?? 1) + 2}`, null, children);
    case "list":
      return node.start === undefined ? <ul>{children}</ul> : <ol start={node.start}>{children}</ol>;
    case "nestedItem":
      return <li class="nested">{children}</li>;
    case "link":
    case "url":
    case "autolink":
      return <Link url={node.target}>{children}</Link>;
    case "spoiler":
      return <Spoiler>{children}</Spoiler>;
    case "timestamp":
      return <Timestamp seconds={Number(node.timestamp)} format={node.format} />;
    case "slashCommand":
      return <CommandMention name={node.fullName ?? ""} id={node.id} />;
    case "user":
      return <UserMention id={node.id ?? ""} />;
    case "channel":
      return mention(`#${words.channel}`);
    case "role":
      return mention(`@${words.unknownRole}`);
    case "everyone":
    case "here":
      return mention(`@${node.type}`);
    case "twemoji":
    case "emoji":
      return <Emoji id={node.id} name={node.name} />;
    default: {
      const tag = TAGS[node.type];
      return tag ? h(tag, null, children) : children;
    }
  }
}

function UserMention({ id }: { id: string }): VNode {
  const { setting, words, cachedUsers } = useSession();
  if (useContext(InsideEmbed) && !cachedUsers.has(id)) return <span>{`<@${id}>`}</span>;
  const user = [...setting.users, setting.bot].find((each) => each.id === id);
  if (!user) return <bdi class="mention">@{words.unknownUser}</bdi>;
  return (
    <UserName target={user} class="mention">
      @{user.name}
    </UserName>
  );
}

/** One with an `id` is from a message's text, which Discord never translates. With a wrong id it cannot be clicked. */
export function CommandMention({ name, id }: { name: string; id?: string }): VNode {
  const { invocations, userCommands, locale, begin } = useSession();
  const invocation = invocations.find((each) => each.name === name && (id === undefined || id === each.command.id));
  if (!invocation) {
    const userCommand = userCommands.find((each) => each.name === name);
    return <span class="mention">{userCommand ? nameIn(locale, userCommand) : `/${name}`}</span>;
  }
  return (
    <button type="button" class="mention" onClick={() => begin(invocation)}>
      /{id === undefined ? fullNameIn(locale, invocation) : name}
    </button>
  );
}

function Spoiler({ children }: { children: ComponentChildren }): VNode {
  const { words } = useSession();
  const [shown, setShown] = useState(false);
  return (
    <button
      type="button"
      class="spoiler"
      aria-expanded={shown}
      aria-label={shown ? undefined : words.spoiler}
      onClick={() => setShown(true)}
    >
      <span>{children}</span>
    </button>
  );
}
