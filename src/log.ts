import { type DestinationStream, type Logger, pino } from "pino";

/** Only these fields: discord.js's errors also carry the request's URL, which holds an interaction's token. */
function describeError(error: unknown): unknown {
  if (!(error instanceof Error)) return String(error);
  const { code, status } = error as { code?: unknown; status?: unknown };
  const { message, stack, cause } = error;
  return { type: error.constructor.name, message, code, status, stack, cause: cause && describeError(cause) };
}

/** How much may wait for a reader that has stopped reading. */
const MAX_BACKLOG_BYTES = 1_000_000;

/** Drops what cannot be written. pino's own stream throws at a closed terminal or a full disk, then retries for ever. */
const standardOutput: DestinationStream = {
  write(line) {
    if (process.stdout.writableLength < MAX_BACKLOG_BYTES) process.stdout.write(line);
  },
};

/** One JSON object a line. */
export function createLog(level: string, destination = standardOutput): Logger {
  return pino(
    { level, base: undefined, timestamp: pino.stdTimeFunctions.isoTime, serializers: { err: describeError } },
    destination,
  );
}
