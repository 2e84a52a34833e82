// Fetches a file that a user attached, from Discord and nowhere else.

import { MAX_FILE_BYTES } from "../content/packs/limits.ts";
import { refuse } from "../services/kernel/refusal.ts";
import type { Upload } from "../ui/request.ts";

const CDN_ORIGINS = ["https://cdn.discordapp.com", "https://media.discordapp.net"];
const TIME_LIMIT_MS = 15_000;

/** A proxy or the sandbox, named by `apiUrl`, serves attachments itself. */
export function isDiscordAddress(url: string, apiUrl: string): boolean {
  return URL.canParse(url) && [...CDN_ORIGINS, new URL(apiUrl).origin].includes(new URL(url).origin);
}

/** Stops reading once past the limit, whatever size was declared. */
async function readCapped(url: string, timeLimitMs: number): Promise<Buffer> {
  const response = await fetch(url, { redirect: "error", signal: AbortSignal.timeout(timeLimitMs) });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_FILE_BYTES) break;
  }
  return Buffer.concat(chunks);
}

export async function download({ url, size }: Upload, apiUrl: string, timeLimitMs = TIME_LIMIT_MS): Promise<Buffer> {
  if (size > MAX_FILE_BYTES) refuse("fileTooBig");
  if (!isDiscordAddress(url, apiUrl)) refuse("foreignFile");
  const bytes = await readCapped(url, timeLimitMs).catch(() => refuse("downloadFailed"));
  return bytes.length > MAX_FILE_BYTES ? refuse("fileTooBig") : bytes;
}
