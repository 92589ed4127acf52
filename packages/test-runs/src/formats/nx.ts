import type { Format } from "../format.ts";

/** Only its closing lines: each task's own output is read by that task's format. */
export const nx: Format = {
  runner: "nx",
  failed: /^ *NX +(?:Running|Ran) targets? .*failed|^Failed tasks:$/,
  passed: /^ *NX +Successfully ran target/,
  failures: () => [],
};
