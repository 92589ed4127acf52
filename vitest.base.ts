import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // Tests see other packages' source, so a library needs no build before its users are tested.
  ssr: { resolve: { conditions: ["@x/source", "node"] } },
  test: {
    setupFiles: [fileURLToPath(new URL("packages/testing/src/setup.ts", import.meta.url))],
    // Only a guard against hangs: tests start real processes, often on busy machines.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true },
  },
});
