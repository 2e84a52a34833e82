import { parse } from "acorn";
import { simple } from "acorn-walk";

/**
 * In Node 20, `{ ...a, b }` gives each object a hidden class of its own, and every read from it then takes V8's slowest
 * path. Naming the usual prototype first avoids that, and means the same.
 */
export function withFastSpreads(code: string): string {
  if (!/\{\s*\.\.\./.test(code)) return code;
  const cuts: number[] = [];
  simple(parse(code, { ecmaVersion: "latest", sourceType: "module" }), {
    ObjectExpression({ start, properties }) {
      const namesPrototype = properties.some(
        (each) => each.type === "Property" && code.slice(each.key.start, each.key.end).includes("__proto__"),
      );
      if (properties.length > 1 && properties[0]?.type === "SpreadElement" && !namesPrototype) cuts.push(start + 1);
    },
  });
  cuts.sort((a, b) => a - b);
  return [0, ...cuts].map((from, index) => code.slice(from, cuts[index])).join(" __proto__: Object.prototype,");
}
