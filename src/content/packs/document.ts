// A user's YAML or JSON file as plain data, with the way back from a value to its line.
import { isMap, isNode, isSeq } from "yaml";
import { phrase } from "../phrase.ts";
import { readText } from "./decode-text.ts";
import { excerpt, formatPath, type ParsedFile, type Path, type Rejection, rejectFile } from "./problem.ts";
import { findSlips, keyAsWritten } from "./yaml-slips.ts";
import { parseSyntax, type SyntaxTree } from "./yaml-syntax.ts";

/** Notepad adds `.txt` unless it is told not to. */
const EXTENSIONS = /\.(ya?ml|json|txt)$/i;

/** Follows a path as far as the file goes: to the value, or to the mapping that lacks it. */
function follow({ document, lineAt }: SyntaxTree, path: Path): { steps: number; line: number | undefined } {
  let node: unknown = document.contents;
  let line: number | undefined;
  let steps = 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.findLast((candidate) => keyAsWritten(candidate) === step) : undefined;
    const start = isSeq(node) ? node.items[Number(step)] : pair?.key;
    if (!isNode(start) || !start.range) break;
    node = pair ? pair.value : start;
    line = lineAt(start.range[0]);
    steps += 1;
  }
  return { steps, line };
}

function lineOf(tree: SyntaxTree, path: Path, related: readonly Path[] = []): number | undefined {
  for (const candidate of [path, ...related]) {
    const { steps, line } = follow(tree, candidate);
    if (steps === candidate.length) return line;
  }
  // The line of a whole section says nothing about an entry that is not in it.
  const { steps, line } = follow(tree, path);
  return steps >= Math.min(2, path.length - 1) ? line : undefined;
}

export function readDocument(fileName: string, bytes: Uint8Array): (ParsedFile & { source: string }) | Rejection {
  if (!EXTENSIONS.test(fileName))
    return rejectFile(phrase("packs.file.wrongExtension", { file: excerpt(fileName) }), phrase("packs.fix.saveAsYaml"));
  const text = readText(bytes);
  if (typeof text !== "string") return text;
  // Text copied from a web page comes with no-break spaces, which look like spaces but do not indent.
  const source = text.replaceAll("\u00A0", " ");
  const tree = parseSyntax(source);
  if (!tree.ok) return tree;
  const found = findSlips(tree);
  if (!found.ok) return found;
  return {
    ok: true,
    source,
    data: tree.document.toJS({ maxAliasCount: -1 }),
    slips: found.slips,
    locate({ path, related, message, suggestion }) {
      return { line: lineOf(tree, path, related), path: formatPath(path), message, suggestion };
    },
  };
}
