// A process for each upload would take longer than the tests that make them. tests/check-upload.test.ts starts the real one.
import { vi } from "vitest";

vi.mock("../../src/admin/check-upload.ts", async () => {
  const { readUpload } = await import("../../src/admin/read-upload.ts");
  return { checkUpload: async (_play, file) => structuredClone(readUpload(file)) };
});
