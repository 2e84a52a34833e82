// The canvas library writes only full-colour PNG, which takes several times as long as these indexed rows do.
import { promisify } from "node:util";
import { crc32, deflate } from "node:zlib";
import type { Bitmap } from "./bitmap.ts";

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const EIGHT_BITS_INDEXED = [8, 3];
const SAME_AS_ROW_ABOVE = 2;
/** The last of zlib's fast levels. */
const COMPRESSION = 3;

const compress = promisify(deflate);

function chunk(type: string, data: ArrayLike<number>): Buffer {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4, "latin1");
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), data.length + 8);
  return bytes;
}

/** Each PNG row opens with its filter. Every second row is left as zeros: no change from the one above. */
function doubledRows({ pixels, width, height }: Bitmap): Uint8Array {
  const stride = width * 2 + 1;
  const rows = new Uint8Array(stride * height * 2);
  for (let y = 0; y < height; y++) {
    let to = y * 2 * stride + 1;
    for (let from = y * width, end = from + width; from < end; from++) {
      const ink = pixels[from] ?? 0;
      rows[to++] = ink;
      rows[to++] = ink;
    }
    rows[to] = SAME_AS_ROW_ABOVE;
  }
  return rows;
}

/** Writes the bitmap at twice its size, so that it stays crisp on dense screens. Compresses in the thread pool. */
export async function encodePng(bitmap: Bitmap, palette: Uint8ClampedArray): Promise<Buffer> {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(bitmap.width * 2, 0);
  header.writeUInt32BE(bitmap.height * 2, 4);
  header.set(EIGHT_BITS_INDEXED, 8);
  const data = await compress(doubledRows(bitmap), { level: COMPRESSION, chunkSize: 64 * 1024 });
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", header),
    chunk("PLTE", palette),
    chunk("IDAT", data),
    chunk("IEND", []),
  ]);
}
