import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { print, workingFolder } from "@x/server-kit/cli";
import { atPath, readTextFile, writeFileAtomic } from "@x/store";
import { InputError } from "@x/store/errors";
import type { Flags } from "../settings.ts";
import { brief } from "./display.ts";

const START = "<!-- calyx:start -->";
const END = "<!-- calyx:end -->";
const POLICY = `${START}
## Calyx: keep fixed bugs fixed

- Before you apply an edit, pass it to \`check_code_reflex\`, with the file's absolute path as \`context\`. On \`avoid\`, do not apply it as it is: keep the fix that it shows, or mend the failure that it quotes.
- Act on any \`warning\`, whatever the status: make sure that your code mends the failure that it quotes.
- When you have fixed a failing test, call \`remember_code_outcome\` once: the failing \`code\`, \`outcome: "failure"\`, the \`error_message\` and the \`fix\`.
- When a failure puzzles you, \`query_associative_memory\` finds similar ones.
${END}`;

export function init(file = "AGENTS.md", flags: Flags & { path?: string }): void {
  const path = resolve(flags.path ?? flags.project ?? workingFolder(), file);
  // The first read refuses what is not text; the second keeps a byte-order mark.
  const old = existsSync(path) && readTextFile(path) !== "" ? readFileSync(path, "utf8") : "";
  const updated = withPolicy(old, path);
  const changed = updated !== old;
  if (changed) {
    atPath(path, () => mkdirSync(dirname(path), { recursive: true }));
    writeFileAtomic(path, updated, 0o644);
  }
  print(
    flags,
    { path, changed },
    () => `${changed ? "Wrote the policy to" : "The policy is already in"} ${brief(path, 1000)}.`,
  );
}

function withPolicy(text: string, path: string): string {
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const policy = POLICY.replaceAll("\n", newline);
  const start = text.indexOf(START);
  if (start < 0) {
    const gap = text === "" ? "" : text.endsWith("\n") ? newline : newline + newline;
    return text + gap + policy + newline;
  }
  const end = text.indexOf(END, start);
  if (end < 0)
    throw new InputError("open_block", `${path} has ${START} but no ${END}. Add that, and retry.`);
  return text.slice(0, start) + policy + text.slice(end + END.length);
}
