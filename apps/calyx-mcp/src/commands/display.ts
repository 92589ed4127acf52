import type { Alarm, TestName } from "@x/flylsh/node";
import { colors } from "@x/server-kit/cli";
import { safeLine, terminalSafe } from "@x/text";

/** Remembered text on one line of a terminal. */
export function brief(text: string, maxLength = 200): string {
  return safeLine(text, maxLength);
}

export function indented(text: string): string {
  return terminalSafe(text).trimEnd().replace(/^/gm, "    ");
}

export function colouredFix(fix: string): string {
  const paint = (line: string) =>
    (line[4] === "+" ? colors.green : line[4] === "-" ? colors.red : colors.dim)(line);
  return indented(fix).split("\n").map(paint).join("\n");
}

export function describeTest({ name, path }: TestName): string {
  return path ? `${name} (${path})` : name;
}

export function headline({ fix, isGuess, isInferred }: Alarm): string {
  if (!fix || isGuess) return "this code failed before";
  return isInferred ? "a likely repair is undone" : "a fixed bug is back";
}
