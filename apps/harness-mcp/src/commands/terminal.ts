import { colors } from "@x/server-kit/cli";
import { terminalSafe } from "@x/text";

/** An injection with its labels in bold, and nothing else that a terminal would obey. */
export function forTerminal(injection: string): string {
  return terminalSafe(injection).replace(/^\[[A-Z ]+\]$/gm, (label) => colors.bold(label));
}
