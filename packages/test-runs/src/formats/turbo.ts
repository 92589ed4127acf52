import type { Format } from "../format.ts";

/** Only its closing lines: each task's own output is read by that task's format. */
export const turbo: Format = {
  runner: "turbo",
  failed: /^Failed: {4}\S+#|^ *ERROR +run failed\b/,
  // A failure is told after the time, which is all that a short `tail` leaves.
  passed: /^ *Tasks: {4}([1-9]\d*) successful, \1 total|^ {2}Time: {4}\d/,
  summarisesInParts: true,
  failures: () => [],
};
