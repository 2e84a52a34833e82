// The canvas library writes only full-colour PNG, which takes several times as long as these indexed rows do.
import { promisify } from "node:util";
import { crc32, deflate } from "node:zlib";
import { type Bitmap, HEIGHT, WIDTH } from "./bitmap.ts";

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const EIGHT_BITS_INDEXED = [8, 3];
const SAME_AS_ROW_ABOVE = 2;
/** The last of zlib's fast levels. */
const COMPRESSION = 3;
const STRIDE = WIDTH * 2 + 1;

/** Reused, since a fresh 385 kB for each picture piles up faster than it is collected. */
const spareRows: Uint8Array[] = [];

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
function writeDoubledRows({ pixels }: Bitmap, rows: Uint8Array): void {
  const view = new DataView(rows.buffer);
  for (let y = 0; y < HEIGHT; y++) {
    let to = y * 2 * STRIDE + 1;
    for (let from = y * WIDTH, end = from + WIDTH; from < end; from += 2, to += 4) {
      view.setInt32(to, ((pixels[from] ?? 0) | ((pixels[from + 1] ?? 0) << 16)) * 0x101, true);
    }
    rows[to] = SAME_AS_ROW_ABOVE;
  }
}

/** Writes a whole picture at twice its size, so that it stays crisp on dense screens. Compresses in the thread pool. */
export async function encodePng(bitmap: Bitmap, palette: Uint8ClampedArray): Promise<Buffer> {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(WIDTH * 2, 0);
  header.writeUInt32BE(HEIGHT * 2, 4);
  header.set(EIGHT_BITS_INDEXED, 8);
  const rows = spareRows.pop() ?? new Uint8Array(STRIDE * HEIGHT * 2);
  writeDoubledRows(bitmap, rows);
  const data = await compress(rows, { level: COMPRESSION, chunkSize: 32 * 1024 });
  spareRows.push(rows);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", header),
    chunk("PLTE", palette),
    chunk("IDAT", data),
    chunk("IEND", []),
  ]);
}
