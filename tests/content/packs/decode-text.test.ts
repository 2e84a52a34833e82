import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeText } from "../../../src/content/packs/decode-text.ts";
import { UnreadableTextError } from "../../../src/content/packs/plain-text.ts";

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

test.each(["10 m²", "½ × 3 ÷ 2 ± 1", "£5, 20 µm, § 3", "à la crème, niño"])(
  "%s is read in either encoding",
  (words) => {
    const text = `What is the size of the field at the end of the road?,${words}\n`;
    for (const encoding of ["utf8", "latin1"]) expect(decodeText(Buffer.from(text, encoding))).toBe(text);
  },
);

test("the only accent of a long file may be on its last line", () => {
  const text = `${"plain words\n".repeat(80_000)}pão\n`;
  for (const encoding of ["utf8", "latin1"]) expect(decodeText(Buffer.from(text, encoding)).slice(-4)).toBe("pão\n");
});

test.each([
  ["UTF-16 with no BOM", Buffer.from(TEXT, "utf16le"), /Line 1: .*byte-order mark.*UTF-8/],
  ["a zip file", Buffer.from("PK\x03\x04\x14\0\0", "latin1"), /not plain text/],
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
