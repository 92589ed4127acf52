import { MASK, maskKnownFormats, maskNearNames } from "./formats.ts";
import { maskGivenValues } from "./given-values.ts";
import { syntaxOf } from "./literals.ts";

/** Masking one value can change how the rest of its line reads. It settles at once in real text. */
const MAX_ROUNDS = 5;

/**
 * Replaces secrets with `REDACTED`, in linear time. Lines keep their numbers and strings their
 * quotes, so redacted code still lexes as before, and redacting twice changes nothing more.
 *
 * Give the `path` of a file's text: `password = swordfish` is a secret in config, and not in code.
 */
export function redact(text: string, path?: string): string {
  const syntax = syntaxOf(path);
  let current = text;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const next = maskNearNames(maskGivenValues(maskKnownFormats(current), syntax));
    if (next === current) break;
    current = next;
  }
  return current;
}

/** Redacts unified hunks. Each side is read as the file that it was, without the diff's marks. */
export function redactPatch(patch: string, path?: string): string {
  const lines = patch.split("\n");
  const redacted = [...lines];
  for (const mark of "-+") {
    const side = [...lines.keys()].filter((at) => lines[at]![0] === mark || lines[at]![0] === " ");
    const texts = redact(side.map((at) => lines[at]!.slice(1)).join("\n"), path).split("\n");
    for (const [index, at] of side.entries()) {
      const line = lines[at]![0] + texts[index]!;
      if (line !== lines[at]) redacted[at] = line;
    }
  }
  // git may quote a line of the file after a hunk's numbers.
  return redacted
    .join("\n")
    .replace(/^(@@ [^@\n]*@@ )(.+)/gm, (_, numbers, line) => numbers + redact(line, path));
}

/** How many values redaction has hidden in a text. */
export function countRedacted(text: string): number {
  return text.split(MASK).length - 1;
}
