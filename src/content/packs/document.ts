// A user's YAML or JSON file as plain data, with the way back from a value to its line.
import { isMap, isNode, isSeq } from "yaml";
import { phrase } from "../phrase.ts";
import { decodeText } from "./decode-text.ts";
import { MAX_FILE_BYTES } from "./limits.ts";
import { UnreadableTextError } from "./plain-text.ts";
import { excerpt, type Finding, formatPath, type Path, type Problem, type Rejection, rejection } from "./problem.ts";
import { findSlips, keyOf } from "./yaml-slips.ts";
import { parseSyntax, type SyntaxTree } from "./yaml-syntax.ts";

/** Notepad adds `.txt` unless it is told not to. */
const EXTENSIONS = /\.(ya?ml|json|txt)$/i;

export interface DataDocument {
  readonly ok: true;
  readonly source: string;
  readonly data: unknown;
  /** Errors that leave the data readable, such as a repeated key. A file with any is to be refused. */
  readonly slips: readonly Problem[];
  locate(finding: Finding): Problem;
}

/** Follows a path as far as the file goes: to the value, or to the mapping that lacks it. */
function follow({ document, lineAt }: SyntaxTree, path: Path): { steps: number; line: number | undefined } {
  let node: unknown = document.contents;
  let line: number | undefined;
  let steps = 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.findLast((candidate) => keyOf(candidate) === step) : undefined;
    const start = isSeq(node) ? node.items[Number(step)] : pair?.key;
    if (!isNode(start) || !start.range) break;
    node = pair ? pair.value : start;
    line = lineAt(start.range[0]);
    steps += 1;
  }
  return { steps, line };
}

function lineOf(tree: SyntaxTree, { path, related = [] }: Finding): number | undefined {
  for (const candidate of [path, ...related]) {
    const { steps, line } = follow(tree, candidate);
    if (steps === candidate.length) return line;
  }
  // The line of a whole section says nothing about an entry that is not in it.
  const { steps, line } = follow(tree, path);
  return steps >= Math.min(2, path.length - 1) ? line : undefined;
}

function parseDocument(source: string): DataDocument | Rejection {
  const tree = parseSyntax(source);
  if (!tree.ok) return tree;
  const found = findSlips(tree);
  if (!found.ok) return found;
  return {
    ok: true,
    source,
    data: tree.document.toJS({ maxAliasCount: -1 }),
    slips: found.slips,
    locate: (finding) => {
      const { path, message, suggestion } = finding;
      return { line: lineOf(tree, finding), path: formatPath(path), message, suggestion };
    },
  };
}

function readSource(fileName: string, bytes: Uint8Array): string | Rejection {
  if (!EXTENSIONS.test(fileName)) {
    const message = phrase("packs.file.wrongExtension", { file: excerpt(fileName) });
    return rejection([{ path: "", message, suggestion: phrase("packs.fix.saveAsYaml") }]);
  }
  if (bytes.length > MAX_FILE_BYTES) return rejection([{ path: "", message: phrase("packs.file.tooBig") }]);
  try {
    // Text copied from a web page comes with no-break spaces, which look like spaces but do not indent.
    return decodeText(bytes).replaceAll("\u00A0", " ");
  } catch (error) {
    if (!(error instanceof UnreadableTextError)) throw error;
    return rejection([{ line: error.line, path: "", message: error.reason, suggestion: error.remedy }]);
  }
}

/** `judge` says what the data is worth. */
export function readDocument<Accepted extends { readonly ok: true }>(
  fileName: string,
  bytes: Uint8Array,
  judge: (document: DataDocument) => Accepted | Rejection,
): Accepted | Rejection {
  const source = readSource(fileName, bytes);
  if (typeof source !== "string") return source;
  const document = parseDocument(source);
  return document.ok ? judge(document) : document;
}
