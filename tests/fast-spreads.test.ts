import { expect, test } from "vitest";
import { withFastSpreads } from "../scripts/fast-spreads.ts";

test("object literals that open with a spread name their prototype, and keep their value", () => {
  const code = withFastSpreads("({ ...a, inner: { ...a, c: 3 } })");
  expect(code.match(/__proto__/g)).toHaveLength(2);
  expect(new Function("a", `return ${code}`)({ b: 2 })).toStrictEqual({ b: 2, inner: { b: 2, c: 3 } });
});

test.each([
  'x = "{ ...a, b }"',
  "x = `{ ...a, b }`",
  "x = /{ ...a, b }/",
  "// { ...a, b }",
  "const { ...rest } = a",
  "x = { ...a }",
  "x = { ...a, __proto__: null }",
])("%s is left as it is", (code) => {
  expect(withFastSpreads(code)).toBe(code);
});
