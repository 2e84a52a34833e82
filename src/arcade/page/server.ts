import type { Answers, Refused, Submission } from "../protocol.ts";
import { words } from "./panels.ts";

const TIMEOUT_MS = 20_000;

type ServerReply<Answer> = { answer: Answer } | (Refused & { answer?: undefined; mayRetry: boolean });

/** The address is relative, so the page works under any path. */
export async function ask<Path extends keyof Answers>(
  path: Path,
  body?: Submission,
): Promise<ServerReply<Answers[Path]>> {
  try {
    const response = await fetch(path + location.search, {
      method: "POST",
      headers: { authorization: `Bearer ${location.hash.slice(1)}`, "content-type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.ok) return { answer: await response.json() };
    const { message }: Refused = await response.json();
    return { message, mayRetry: response.status === 429 || response.status >= 500 };
  } catch {
    return { message: words("offline"), mayRetry: true };
  }
}
