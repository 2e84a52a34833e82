import { expect, test } from "vitest";
import { spriteOf } from "../../../src/content/sprites.ts";
import { accepted, ONE_CROP, problems } from "./packs.ts";

const withEgg = (fields) => `extends: campo\nitems: { ovo: { ${fields} } }`;
const eggIn = (fields) => spriteOf(accepted(withEgg(fields)).world.items.require("ovo"));

test("a pack's own entry is drawn as its emoji", () => {
  const { items } = accepted(ONE_CROP).world;
  expect(spriteOf(items.require("quiabo"))).toBe(items.require("quiabo").emoji);
  expect(spriteOf(items.require("semente-quiabo"))).toBe("🌱");
});

test("a built-in entry keeps its sprite until a pack gives it another emoji or sprite", () => {
  expect(eggIn("price: 30, emoji: 🥚")).toBe("egg");
  expect(eggIn("emoji: 🐣")).toBe("🐣");
  expect(eggIn("sprite: null")).toBe("🥚");
  expect(eggIn("emoji: 🐣, sprite: egg yellow with heart")).toBe("egg yellow with heart");
});

test.each([
  ["jar yelow", /“yelow” is neither a shape nor a colour.*yellow/s],
  ["red jar", /starts with a shape, and “red” is not one/],
  ["jar with red", /starts with a shape, and “red” is not one/],
  ["🥚", /“🥚” is not one.*like “jar red”/s],
])("the sprite %j is refused, with the word at fault", (sprite, message) => {
  expect(JSON.stringify(problems(withEgg(`sprite: ${sprite}`)))).toMatch(message);
});
