import { type ComponentChildren, h, type VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { fullNameIn } from "../localised.ts";
import { type Session, useSession } from "../session.ts";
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
  const { setting, words } = session;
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
      return <CommandMention name={node.fullName ?? ""} />;
    case "user":
      return mention(`@${[...setting.users, setting.bot].find(({ id }) => id === node.id)?.name ?? words.unknownUser}`);
    case "channel":
      return mention(`#${words.channel}`);
    case "role":
      return mention(`@${words.unknownRole}`);
    case "everyone":
    case "here":
      return mention(`@${node.type}`);
    case "twemoji":
      return <span class="emoji">{node.name}</span>;
    case "emoji":
      return `:${node.name}:`;
    default: {
      const tag = TAGS[node.type];
      return tag ? h(tag, null, children) : children;
    }
  }
}

export function CommandMention({ name }: { name: string }): VNode {
  const { invocations, locale, begin } = useSession();
  const invocation = invocations.find((each) => each.name === name);
  if (!invocation) return <span class="mention">/{name}</span>;
  return (
    <button type="button" class="mention" onClick={() => begin(invocation)}>
      /{fullNameIn(locale, invocation)}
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
