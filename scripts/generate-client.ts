// Generates a Prisma client for each database, both from prisma/schema.prisma.
import "../src/require-node.ts";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const SCHEMA = "prisma/schema.prisma";
const POSTGRES_SCHEMA = "src/generated/postgres.prisma";

const prisma = createRequire(import.meta.url).resolve("prisma/build/index.js");

/** Without Prisma's schema engine, a download that can fail and that generating does not use. */
function generate(schema: string): void {
  execFileSync(process.execPath, [prisma, "generate", "--schema", schema, "--no-hints"], {
    stdio: "inherit",
    env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: "1" },
  });
}

mkdirSync("src/generated", { recursive: true });
writeFileSync(
  POSTGRES_SCHEMA,
  readFileSync(SCHEMA, "utf8")
    .replace('"sqlite"', '"postgresql"')
    .replace('"../src/generated/prisma"', '"./prisma-postgres"'),
);
generate(SCHEMA);
generate(POSTGRES_SCHEMA);
