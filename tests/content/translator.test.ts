import { expect, test } from "vitest";
import { phrase, timestamp } from "../../src/content/phrase.ts";
import { createTranslator } from "../../src/content/translator.ts";

test.each([
  [timestamp(61_999), "<t:61:R>"],
  [timestamp(61_999, "time"), "<t:61:t>"],
  [timestamp(61_999, "dateAndTime"), "<t:61:f>"],
])("the moment %j is shown as %s", (wait, shown) => {
  expect(createTranslator("en").show(phrase("refusal.justShared", { wait }))).toContain(shown);
});
