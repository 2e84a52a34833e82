import { type DestinationStream, type Logger, pino } from "pino";

/** Only these fields: discord.js's errors also carry the request's URL, which holds an interaction's token. */
function describeError(error: unknown): unknown {
  if (!(error instanceof Error)) return String(error);
  const { code, status } = error as { code?: unknown; status?: unknown };
  const { message, stack, cause } = error;
  return { type: error.constructor.name, message, code, status, stack, cause: cause && describeError(cause) };
}

/** One JSON object a line. */
export function createLog(level: string, destination?: DestinationStream): Logger {
  return pino(
    { level, base: undefined, timestamp: pino.stdTimeFunctions.isoTime, serializers: { err: describeError } },
    destination,
  );
}
