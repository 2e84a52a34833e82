// The checks in support/check-writes.ts hold in every file, whichever files shared its process before.
import { expect, test } from "vitest";
import { phrase, storable } from "../src/content/phrase.ts";
import { preferences } from "../src/services/account/preferences.ts";

test("a part written with a field that its schema would drop fails the test", () => {
  const account = { parts: new Map() };
  expect(() => preferences.write(account, { ...preferences.read(account), stray: 1 })).toThrow("stray");
});

test("a stored message that is not listed fails the test", () => {
  expect(() => storable(phrase("admin.template.next"))).toThrow("stored-messages.json");
});
