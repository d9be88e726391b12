import { defineConfig } from "vitest/config";

// Tests that drive Chromium or LibreOffice, or install the package, are named *.system.test.ts.
const SYSTEM_TESTS = "tests/**/*.system.test.ts";

export default defineConfig({
  test: {
    globalSetup: "tests/support/build.ts",
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          name: "node",
          include: ["tests/**/*.test.ts"],
          exclude: [SYSTEM_TESTS],
          isolate: false,
          // The tests make much short-lived garbage, which a larger nursery collects far less often.
          // Every core is busy already, so V8's own threads would only wait.
          execArgv: ["--max-semi-space-size=64", "--min-semi-space-size=32", "--single-threaded-gc"],
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      { test: { name: "system", include: [SYSTEM_TESTS], testTimeout: 600_000, hookTimeout: 600_000 } },
    ],
  },
});
