// What YAML allows, but would read as something that the writer did not mean.
import { isAlias, isMap, isNode, isScalar, isSeq, type Node, type YAMLMap } from "yaml";
import { type Phrase, phrase } from "../phrase.ts";
import { MAX_DEPTH, MAX_PROBLEMS, MAX_VALUES } from "./limits.ts";
import { excerpt, formatPath, type Path, type Problem, type Rejection, rejection } from "./problem.ts";
import { type SyntaxTree, TOO_DEEP, TOO_MANY_VALUES } from "./yaml-syntax.ts";

/** A thousand to a Brazilian, and one to YAML. */
const DOTTED_THOUSANDS = /^[1-9]\d{0,2}\.\d{3}$/;

export function keyAsWritten({ key }: { key: unknown }): string {
  return isScalar(key) ? (key.source ?? "") : "";
}

/** Finds the slips, and drops keys with nothing after them. Refuses a tree that is unsafe to expand. */
export function findSlips({ document, lineAt }: SyntaxTree): { ok: true; slips: Problem[] } | Rejection {
  const slips: Problem[] = [];
  const anchors = new Map<string, Node>();
  const targets = new Map<Node, Node | undefined>();
  let values = 0;
  let fatal: Problem | undefined;

  function problem(node: unknown, path: Path, message: Phrase, suggestion?: Phrase): Problem {
    const line = isNode(node) && node.range ? lineAt(node.range[0]) : undefined;
    return { line, path: formatPath(path), message, suggestion };
  }

  function slip(node: unknown, path: Path, message: Phrase, suggestion: Phrase): void {
    if (slips.length <= MAX_PROBLEMS) slips.push(problem(node, path, message, suggestion));
  }

  function checkKeys(map: YAMLMap, path: Path): void {
    const seen = new Map<string, unknown>();
    map.items = map.items.filter((pair) => {
      const { key, value } = pair;
      const at = [...path, keyAsWritten(pair)];
      if (seen.has(keyAsWritten(pair)))
        slip(key, at, phrase("packs.file.repeatedKey"), phrase("packs.fix.joinRepeated"));
      // Were the second to hide the first, all that refers to the first would be reported too.
      const first = seen.get(keyAsWritten(pair));
      if (isMap(first) && isMap(value)) {
        for (const item of value.items) first.items.push(item);
        return false;
      }
      seen.set(keyAsWritten(pair), value);
      // YAML reads nothing as null, which in a pack would remove a whole section.
      const blank = value === null || (isScalar(value) && value.value === null && value.source === "");
      if (blank && keyAsWritten(pair).includes(":")) {
        const message = phrase("packs.file.runTogether", { text: excerpt(keyAsWritten(pair)) });
        slip(key, at, message, phrase("packs.fix.spaceAfterColon"));
      } else if (blank) slip(key, at, phrase("packs.file.blank"), phrase("packs.fix.fillBlank"));
      return !blank;
    });
  }

  function isMergeable(value: unknown): boolean {
    return (isSeq(value) ? value.items : [value]).every((item) => isMap(isAlias(item) ? targets.get(item) : item));
  }

  /** What an alias stands for is visited again, but only to be measured. */
  function visit(node: unknown, path: Path, viaAlias: boolean): void {
    if (fatal || !isNode(node)) return;
    if (++values > MAX_VALUES) fatal = problem(node, [], TOO_MANY_VALUES);
    else if (path.length > MAX_DEPTH) fatal = problem(node, [], TOO_DEEP);
    if (node.anchor && !viaAlias) anchors.set(node.anchor, node);

    if (isAlias(node)) {
      if (!targets.has(node)) targets.set(node, anchors.get(node.source));
      const target = targets.get(node);
      if (target) visit(target, path, true);
      else
        fatal ??= problem(
          node,
          path,
          phrase("packs.file.noAnchor", { name: excerpt(node.source) }),
          phrase("packs.fix.quote"),
        );
    } else if (isSeq(node)) {
      for (const [index, item] of node.items.entries()) visit(item, [...path, index], viaAlias);
    } else if (isMap(node)) {
      if (!viaAlias) checkKeys(node, path);
      for (const pair of node.items) {
        visit(pair.key, path, viaAlias);
        visit(pair.value, [...path, keyAsWritten(pair)], viaAlias);
        if (keyAsWritten(pair) === "<<" && !isMergeable(pair.value))
          fatal ??= problem(pair.key, path, phrase("packs.file.badMerge"));
      }
    } else if (!viaAlias && typeof node.value === "number" && DOTTED_THOUSANDS.test(node.source ?? "")) {
      const message = phrase("packs.file.dottedNumber", { written: node.source ?? "" });
      slip(node, path, message, phrase("packs.fix.plainNumber"));
    }
  }

  visit(document.contents, [], false);
  return fatal ? rejection([fatal]) : { ok: true, slips };
}
