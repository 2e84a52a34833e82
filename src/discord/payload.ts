import { randomUUID } from "node:crypto";
import type { RequestData } from "discord.js";
import FormData from "form-data";
import type { Attachment } from "../ui/screen.ts";

/** A request's body. discord.js's own `files` go through Blobs and web streams, which cost a tenth of the bot's time. */
export function payloadOf(body: object, files: readonly Attachment[]): RequestData {
  if (files.length === 0) return { body };
  const form = new FormData();
  // Its own asks the system for random bytes each time, where Node keeps a supply for UUIDs.
  form.setBoundary(randomUUID());
  form.append("payload_json", JSON.stringify(body));
  for (const [index, { name, data }] of files.entries()) form.append(`files[${index}]`, data, name);
  return { body: form.getBuffer(), headers: form.getHeaders(), passThroughBody: true };
}
