export type Now = () => number;

/** Whole milliseconds since 1970. It counts on from the process's start, so setting the system clock cannot move it. */
export const monotonicNow: Now = () => Math.floor(performance.timeOrigin + performance.now());
