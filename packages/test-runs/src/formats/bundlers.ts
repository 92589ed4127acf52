import type { Format } from "../format.ts";

export const bundlers: Format = {
  runner: "bundler",
  kind: "build",
  command: /^(?:(?:vite|next|astro|nuxt|ng|bun|parcel) build|webpack|rollup|esbuild|tsup|tsdown)/,
  failed:
    /^Failed to compile\.|^> Build (?:error occurred|failed)|^error during build:|^✘ \[ERROR\] |compiled with \d+ errors?/,
  passed: /^✓ built in |^○ +\(Static\)|compiled successfully in |⚡️? Build success in /,
  summarisesInParts: true,
  failures: () => [],
};
