import namesByCode from "@iconify-json/fluent-emoji-flat/chars.json" with { type: "json" };
import { describe, expect, test } from "vitest";
import { emojiSvg } from "../../src/pictures/pixels/icons.ts";
import { WHITE } from "../../src/pictures/pixels/inks.ts";
import { lettering, twoLines } from "../../src/pictures/pixels/lettering.ts";
import { spriteArt } from "../../src/pictures/pixels/sprites.ts";

describe("sprites", () => {
  const art = (emoji) => spriteArt(emoji, 24);

  test("every emoji of the set is read from its file", () => {
    for (const code of Object.keys(namesByCode)) {
      const emoji = String.fromCodePoint(...code.split("-").map((hex) => Number.parseInt(hex, 16)));
      expect(emojiSvg(emoji, 32).toString(), code).toMatch(/<(path|circle|rect|ellipse)/);
    }
  });

  test("a variation selector changes nothing, and a skin tone does", () => {
    expect(art("⛏️")).toEqual(art("⛏"));
    expect(art("⛏️")).not.toEqual(art("📦"));
    expect(art("👩🏿‍🌾")).not.toEqual(art("👩‍🌾"));
  });

  test("an emoji is whole at the size of a catch", () => {
    const { width, height } = spriteArt("🔵", 150);
    const small = spriteArt("🔵", 75);
    expect(Math.min(width, height)).toBeGreaterThan(small.width * 1.9);
  });

  test("a sequence that the set lacks is drawn as its first emoji", () => {
    expect(art("🐄\u200d🚀")).toEqual(art("🐄"));
  });

  test.each(["", "cenoura", "🇧🇷", "\u{10ffff}"])("the unknown %j is a parcel", (emoji) => {
    expect(art(emoji)).toEqual(art("📦"));
    expect(art(emoji).width).toBeGreaterThan(16);
  });
});

describe("lettering", () => {
  const written = (text, room = 200) => lettering(text, WHITE, room);

  test("accents are kept, however they are typed", () => {
    expect(written("ação")).not.toEqual(written("acao"));
    expect(written("ação".normalize("NFD"))).toEqual(written("ação"));
  });

  test("what the font lacks is dropped, or written in its plain form", () => {
    expect(written("Ana 漢字 مرحبا 🌻\u202e\nŁ")).toEqual(written("Ana Ł"));
    expect(written("𝓐𝓷𝓪")).toEqual(written("Ana"));
    expect(twoLines("漢字", WHITE, 200)).toEqual([]);
  });

  test("every character that takes room is drawn", () => {
    const letters = Array.from({ length: 0x2300 }, (_, code) => String.fromCodePoint(code));
    const drawn = letters.filter((letter) => written(letter).width > 0);
    const blank = drawn.filter((letter) => !written(letter).pixels.includes(WHITE));
    expect(drawn.length).toBeGreaterThan(250);
    expect(blank).toEqual([]);
  });

  test("long text is cut with an ellipsis", () => {
    const room = written("Fazenda…").width;
    expect(written("Fazendas e mais fazendas", room)).toEqual(written("Fazenda…"));
  });

  test("a caption breaks between words", () => {
    const room = written("Bom dia,").width;
    expect(twoLines("Bom dia, Ana", WHITE, room)).toEqual([written("Bom dia,"), written("Ana")]);
  });
});
