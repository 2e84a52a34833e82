// What `npm run dev` starts again at each change: the sandbox, straight from the source.
import "./generate.ts";
import "./bundle-pages.ts";

// Unfinished code must not reach real players, whatever .env holds.
process.env.DISCORD_TOKEN = "";
await import("../src/cli.ts");
