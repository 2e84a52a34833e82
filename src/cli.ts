#!/usr/bin/env node
import "./require-node.ts";
import { asTyped } from "./cli/as-typed.ts";
import { StartupError } from "./startup-error.ts";

try {
  // Only now: an older Node would fail to link it before the check above could run.
  const { dispatch } = await import("./cli/dispatch.ts");
  process.exitCode = await dispatch(process.argv.slice(2));
} catch (error) {
  // A system call's message names the cause and the file; anything else is a bug, and keeps its stack.
  if (!(error instanceof StartupError) && !(error instanceof Error && "syscall" in error)) throw error;
  console.error(asTyped(error.message));
  process.exitCode = 1;
}
// Connections that are still open must not keep the process alive, but what it printed must get out.
process.stdout.write("", () => process.stderr.write("", () => process.exit()));
