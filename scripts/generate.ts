// Everything under src/generated except the database client, in one process.
import "./generate-emoji.ts";
import "./generate-messages.ts";
import "./generate-shapes.ts";

// The commands import what was generated above, so they cannot be loaded before it exists.
await import("./generate-commands.ts");
