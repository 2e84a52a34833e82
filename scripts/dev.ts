// What `npm run dev` starts again at each change: the sandbox, straight from the source.
import { mkdirSync } from "node:fs";
import "./generate.ts";
import "./bundle-pages.ts";

// Unfinished code must not reach real players or their saves, so it runs away from the checkout's .env.
delete process.env.DISCORD_TOKEN;
delete process.env.DATABASE_URL;
mkdirSync("data/dev", { recursive: true });
process.chdir("data/dev");
await import("../src/cli.ts");
