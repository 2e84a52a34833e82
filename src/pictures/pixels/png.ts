// The canvas library writes only full-colour PNG, which takes several times as long as these indexed rows do.
import { constants, crc32, deflateSync } from "node:zlib";
import { Bitmap, HEIGHT, WIDTH } from "./bitmap.ts";

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const EIGHT_BITS_INDEXED = [8, 3];
const SAME_AS_ROW_ABOVE = 2;
/** Pixel art is mostly runs. Looking for other repeats too takes 40% longer, for a file that is an eighth smaller. */
const COMPRESSION = { strategy: constants.Z_RLE, chunkSize: 40 * 1024 };
const STRIDE = WIDTH * 2 + 1;

/** Reused, since a fresh 385 kB for each picture piles up faster than it is collected. */
const doubledRows = new DataView(new ArrayBuffer(STRIDE * HEIGHT * 2));

function chunk(type: string, data: ArrayLike<number>): Buffer {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4, "latin1");
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), data.length + 8);
  return bytes;
}

function pngFile(width: number, height: number, ...chunks: Buffer[]): Buffer {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  header.set(EIGHT_BITS_INDEXED, 8);
  return Buffer.concat([SIGNATURE, chunk("IHDR", header), ...chunks, chunk("IEND", [])]);
}

/** Each PNG row opens with its filter. Every second row is left as zeros: no change from the one above. */
function writeDoubledRows({ pixels }: Bitmap, rows: DataView): void {
  for (let y = 0; y < HEIGHT; y++) {
    let to = y * 2 * STRIDE + 1;
    for (let from = y * WIDTH, end = from + WIDTH; from < end; from += 2, to += 4) {
      rows.setInt32(to, ((pixels[from] ?? 0) | ((pixels[from + 1] ?? 0) << 16)) * 0x101, true);
    }
    rows.setUint8(to, SAME_AS_ROW_ABOVE);
  }
}

/** Writes a whole picture at twice its size, so that it stays crisp on dense screens. */
export function encodePng(bitmap: Bitmap, palette: Uint8ClampedArray): Buffer {
  writeDoubledRows(bitmap, doubledRows);
  return pngFile(WIDTH * 2, HEIGHT * 2, chunk("PLTE", palette), chunk("IDAT", deflateSync(doubledRows, COMPRESSION)));
}

/** Writes a small bitmap at `zoom` times its size, with its clear pixels transparent. */
export function encodeCutout(bitmap: Bitmap, palette: Uint8Array, zoom: number): Buffer {
  const [width, height] = [bitmap.width * zoom, bitmap.height * zoom];
  // The column to the left of the bitmap reads as 0, which is the filter that opens each row.
  const rows = new Bitmap(width + 1, height).fill((x, y) =>
    bitmap.at(Math.floor((x - 1) / zoom), Math.floor(y / zoom)),
  );
  return pngFile(width, height, chunk("PLTE", palette), chunk("tRNS", [0]), chunk("IDAT", deflateSync(rows.pixels)));
}
