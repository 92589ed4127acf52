/**
 * For a server that lives all session and leaves only short-lived garbage, for which V8 would grow
 * its heap. After 2,000 checks a server holds 69 MB and not 105 to 115, for 10 to 20% more CPU.
 * The flags are set here because the client, and not we, starts the process.
 */
export async function keepHeapSmall(): Promise<void> {
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString("--semi-space-growth-factor=1 --optimize-for-size");
}
