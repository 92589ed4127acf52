/** Resolves at the first Ctrl+C or termination request. A second one ends the process as usual. */
export function untilStopped(): Promise<void> {
  return new Promise((resolve) => {
    process.once("SIGINT", () => resolve()).once("SIGTERM", () => resolve());
  });
}
