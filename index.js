// Hosting panels run `node .` or `node index.js`, sometimes on files that were never built.
import { existsSync } from "node:fs";

const command = new URL("dist/src/cli.js", import.meta.url);
if (existsSync(command)) {
  await import(command.href);
} else {
  console.error('Vale do Ipê is not built yet. Run "npm ci" in its folder, then start it again.');
  process.exitCode = 1;
}
