import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeText, UnreadableTextError } from "../../../src/content/packs/decode-text.ts";

const TEXT = "nome: Pão de açúcar\npreço: 3\n";

test.each(
  Object.entries({
    "UTF-8": Buffer.from(TEXT),
    "UTF-8 with a BOM": Buffer.from(`\uFEFF${TEXT}`),
    "UTF-16LE": Buffer.from(`\uFEFF${TEXT}`, "utf16le"),
    "UTF-16BE": Buffer.from(`\uFEFF${TEXT}`, "utf16le").swap16(),
    "Windows-1252": Buffer.from(TEXT, "latin1"),
    CRLF: Buffer.from(TEXT.replaceAll("\n", "\r\n")),
    "decomposed accents": Buffer.from(TEXT.normalize("NFD")),
  }),
)("%s reads the same", (_name, bytes) => expect(decodeText(bytes)).toBe(TEXT));

test("Windows-1252 keeps its curly quotes and dashes", () => {
  expect(decodeText(Buffer.from([0x93, 0x61, 0x94, 0x97, 0x80]))).toBe("“a”—€");
});

test.each([
  ["UTF-16 with no BOM", Buffer.from(TEXT, "utf16le"), /Line 1: .*byte-order mark.*UTF-8/],
  ["a zip file", Buffer.from("PK\x03\x04\x14\0\0", "latin1"), /not plain text/],
  ["Mac Roman", Buffer.from("a\nP\x8bo", "latin1"), /Line 2: .*more than one way.*UTF-8/],
  ["two encodings in one file", Buffer.concat([Buffer.from("Pão\n"), Buffer.from("Pão", "latin1")]), /not UTF-8/],
  ["an endless run of accents", Buffer.from(`a${"\u0323\u0301".repeat(1000)}`), /not plain text/],
])("%s is refused, with the cause and the fix", (_name, bytes, message) => {
  expect(() => decodeText(bytes)).toThrow(message);
});

test("any bytes give clean text or a refusal", () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      try {
        return !/[\r\0\uFFFD]/.test(decodeText(bytes));
      } catch (error) {
        return error instanceof UnreadableTextError;
      }
    }),
    { seed: 1 },
  );
});
