// What every command line prints with, the installer's included.
import picocolors from "picocolors";
import { terminalSafe } from "./index.ts";

/** Colour for results: on a terminal or when forced, and never under NO_COLOR. */
export const colors: ReturnType<typeof picocolors.createColors> = picocolors.createColors(
  !process.env.NO_COLOR &&
    (process.env.FORCE_COLOR ? process.env.FORCE_COLOR !== "0" : process.stdout.isTTY === true),
);

/** JSON escapes only the first block of control characters; a terminal obeys these too. */
export function jsonForTerminal(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(
    /[\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g,
    terminalSafe,
  );
}
