import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    globalSetup: "rig/install.ts",
    // A client keeps about one core busy.
    maxConcurrency: 2,
    fileParallelism: false,
    // Only a guard against hangs.
    testTimeout: 600_000,
    // The clients are other people's programs, and race with themselves now and then.
    retry: 2,
    expect: { requireAssertions: true },
  },
});
