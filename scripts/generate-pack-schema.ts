// Run after changing src/content/schema; a test fails until then.
import { writeFileSync } from "node:fs";
import { packJsonSchema } from "../src/content/packs/json-schema.ts";
import { packagePath } from "../src/package-root.ts";

writeFileSync(packagePath("content", "pack.schema.json"), packJsonSchema());
