import { defineConfig } from "vitest/config";

// Generous, because whole bots start inside tests and CI machines are small.
const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };
// A worker keeps its modules from one file to the next: loading the game's content takes longer than most files' tests.
const sharedModules = { isolate: false, restoreMocks: true, experimental: { fsModuleCache: true } };

export default defineConfig({
  test: {
    // By default a core is left idle, which on two cores is half of them.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          name: "game",
          setupFiles: ["tests/support/check-writes.ts"],
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/browser/**", "tests/postgres/**"],
          ...sharedModules,
          ...timeouts,
        },
      },
      { test: { name: "browser", include: ["tests/browser/**/*.test.ts"], ...timeouts } },
      // Run by .ci/postgres, which starts the server that these need.
      {
        test: {
          name: "postgres",
          include: ["tests/{postgres,store,play}/**/*.test.ts"],
          // These two are long, and about screens rather than storage.
          exclude: ["tests/play/{every-screen,changed-worlds}.test.ts"],
          ...timeouts,
        },
      },
    ],
  },
});
