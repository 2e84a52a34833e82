import { createRequire } from "node:module";

/**
 * Why the canvas library cannot be loaded, if it cannot: its binary is an optional package, one for each platform.
 * This uses `require` because on Node 20 a failed `import` of it ends the process, even when it is caught.
 */
export function findCanvasProblem(): string | undefined {
  // Pictures use only the game's own font, and listing the machine's takes megabytes.
  process.env.DISABLE_SYSTEM_FONTS_LOAD = "1";
  try {
    createRequire(import.meta.url)("@napi-rs/canvas");
    return undefined;
  } catch (error) {
    const [reason] = (error as Error).message.split(/\.\s|\n/);
    return `@napi-rs/canvas does not load on ${process.platform}-${process.arch} (${reason})`;
  }
}
