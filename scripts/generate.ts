// Everything under src/generated except the database client, in one process.
import "./generate-emoji.ts";
import "./generate-messages.ts";
import "./generate-shapes.ts";
