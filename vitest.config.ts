import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

// Generous, because whole bots start inside tests and CI machines are small.
const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };
// A worker keeps its modules from one file to the next: loading the game takes longer than most files' tests.
const sharedModules = {
  isolate: false,
  // Fewer collections of garbage, and no optimising of Prisma's WebAssembly, which no test runs for long.
  execArgv: ["--min-semi-space-size=64", "--max-semi-space-size=64", "--liftoff-only"],
  restoreMocks: true,
  experimental: { fsModuleCache: true },
  setupFiles: [
    "tests/support/check-writes.ts",
    "tests/support/check-uploads-here.ts",
    "tests/support/restore-globals.ts",
  ],
};

// `npm test` leaves these to `npm run test:long`: simulations, whole campaigns, and what starts the program many times.
const long = [
  "tests/simulation/**/*.test.ts",
  "tests/play/{changed-worlds,adventure}.test.ts",
  "tests/cli/{run,bad-host,restore}.test.ts",
];

export default defineConfig({
  test: {
    // More than there are cores: the tests of clocks and outages mostly wait.
    maxWorkers: availableParallelism() + 1,
    globalSetup: "tests/support/compile-content.ts",
    // No test imports these, so a watcher would not know which to rerun.
    forceRerunTriggers: ["**/content/**/*.{yaml,csv}", "**/package.json", "**/vitest.config.ts"],
    projects: [
      {
        test: {
          name: "game",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/{browser,postgres,screens}/**", ...long],
          ...sharedModules,
          ...timeouts,
        },
      },
      { test: { name: "long", include: long, ...sharedModules, ...timeouts } },
      { test: { name: "browser", include: ["tests/browser/**/*.test.ts"], ...timeouts } },
      // Each test is a crawl of the whole game, in a browser.
      { test: { name: "screens", include: ["tests/screens/*.test.ts"], ...sharedModules, testTimeout: 900_000 } },
      // Run by .ci/postgres, which starts the server that these need.
      {
        test: {
          name: "postgres",
          include: ["tests/{postgres,store,play}/**/*.test.ts"],
          // Those are about screens rather than storage.
          exclude: long,
          ...sharedModules,
          ...timeouts,
        },
      },
    ],
  },
});
