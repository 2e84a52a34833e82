// What makes a farm the player's own.
import { z } from "zod";
import { description, emoji, goods, name, sprite, when } from "./fields.ts";

export const present = z.strictObject({
  name,
  description: description.describe("The note that comes with it"),
  emoji: emoji.default("🎁"),
  items: goods,
  when: when.describe("It comes once, on a morning on which this holds"),
});

export const pet = z.strictObject({
  name,
  description: description.describe("How it turns up"),
  emoji,
  sprite,
  petName: name.describe("What it is called until the player renames it"),
  when: when.describe("It waits at the door from the first morning on which this holds"),
});
