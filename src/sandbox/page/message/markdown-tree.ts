import { rulesExtended, SimpleMarkdown } from "discord-markdown-parser";

export interface MarkdownNode {
  readonly type: string;
  readonly content?: string | MarkdownNode[];
  readonly id?: string;
  readonly name?: string;
  readonly fullName?: string;
  readonly target?: string;
  readonly level?: number;
  readonly timestamp?: string;
  readonly format?: string;
  /** Of a list: its first number, or undefined for bullets. */
  readonly start?: number;
}

type Rule = (typeof rulesExtended)[string];

const LIST = /^(?: *[-*] +[^\n]+(?:\n|$))+|^(?: *\d{1,9}\. +[^\n]+(?:\n|$))+/;
const LIST_ITEM = /^( *)(?:[-*]|(\d+)\.) +(.+)$/gm;

function atLineStart(pattern: RegExp): Rule["match"] {
  return (source, { prevCapture }) => (!prevCapture || prevCapture[0].endsWith("\n") ? pattern.exec(source) : null);
}

/** The library has no rule for Discord's lists. */
const list: Rule = {
  order: SimpleMarkdown.defaultRules.heading.order,
  match: atLineStart(LIST),
  parse(capture, parse, state) {
    const items = [...(capture[0] ?? "").matchAll(LIST_ITEM)];
    const firstNumber = items[0]?.[2];
    return {
      start: firstNumber && Number(firstNumber),
      content: items.map(([, indent, , text = ""]) => ({
        type: indent ? "nestedItem" : "item",
        content: parse(text, { ...state, prevCapture: null }),
      })),
    };
  },
};

const BLOCK_RULES = ["heading", "subtext", "blockQuote", "codeBlock", "link"];
const inlineRules = Object.fromEntries(Object.entries(rulesExtended).filter(([name]) => !BLOCK_RULES.includes(name)));
const parseInline = SimpleMarkdown.parserFor(inlineRules);
const parseBlocks = SimpleMarkdown.parserFor({
  ...rulesExtended,
  list,
  // The library's own miss the start of a line that follows a list or a quote.
  heading: { ...rulesExtended.heading, match: atLineStart(/^(#{1,3}) +([^\n]+)\n?/) } as Rule,
  subtext: { ...rulesExtended.subtext, match: atLineStart(/^-# +([^\n]+)\n?/) } as Rule,
});

/** Titles and field names are `inline`: Discord gives them no headings, lists, quotes or masked links. */
export function markdownTree(text: string, inline: boolean): MarkdownNode[] {
  return (inline ? parseInline : parseBlocks)(text.trim(), { inline: true });
}
