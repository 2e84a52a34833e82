// Everything under src/generated except the database client, in one process.
import "./generate-content.ts";

// The commands import what was generated above, so they cannot be loaded before it exists.
await import("./generate-commands.ts");
