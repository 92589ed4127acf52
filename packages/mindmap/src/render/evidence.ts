// Evidence in words, the same for every format. Users' text goes through `asText`.
import { plural } from "@x/text";
import type { Checks, Flag, FlagKind, MapSession, Run, Verdict } from "../evidence.ts";

type AsText = (text: string) => string;

export const VERDICT_MEANINGS: Record<Verdict, string> = {
  failing: "A check failed, and no later pass covers it",
  checked: "Tests passed after its last change",
  stale: "Tests ran, and code changed afterwards",
  unchecked: "No passing test run vouches for it",
};

export const FLAG_TITLES: Record<FlagKind, string> = {
  "test-weakened": "Test weakened",
  "bug-back": "Bug back",
  "fix-rewritten": "Earlier change removed",
  loop: "Went in circles",
};

/** "failed: npm test (adds two numbers, +3 more)". */
export function runText(run: Run, asText: AsText): string {
  return `${run.outcome}: ${commandText(run, asText)}`;
}

export function commandText(run: Run, asText: AsText): string {
  const { command, failingTests = [], moreFailing = 0 } = run;
  const tests = someOf(failingTests, 5, asText, moreFailing);
  return `${asText(command)}${tests ? ` (${tests})` : ""}`;
}

/** "test-weakened a.test.ts:12 — A test is now skipped." */
export function flagText(flag: Flag, asText: AsText): string {
  const { kind, path, line, detail } = flag;
  const place = path ? ` ${asText(line ? `${path}:${line}` : path)}` : "";
  return `${kind}${place} — ${[detail, ...flagFacts(flag)].map((part) => asText(part)).join(" ")}`;
}

/** What a flag's fields add to its detail, as sentences. */
export function flagFacts({ commit, test, gotOut }: Flag): string[] {
  const facts: string[] = [];
  if (commit) facts.push(`From ${commit.hash.slice(0, 8)}, "${commit.subject}".`);
  if (test) {
    const name = test.name && test.path ? `${test.name} (${test.path})` : (test.name ?? test.path);
    const since = test.passedSince ? "has passed since" : "has not passed since";
    facts.push(name ? `Its test, ${name}, ${since}.` : `Its test ${since}.`);
  }
  if (gotOut !== undefined) facts.push(gotOut ? "It got out." : "It has not got out.");
  return facts;
}

export function sessionText(
  { client, state, stuck, lastSeen }: MapSession,
  asText: AsText,
): string {
  return `${asText(client)}, ${state}${stuck ? " and stuck" : ""}, last seen ${lastSeen}`;
}

/** Where the work stands now, a line for each fact. */
export function checksLines(checks: Checks, asText: AsText): string[] {
  const { lastPass, failing, changedFiles, moreFiles = 0, likelyTests } = checks;
  const lines = failing.map((run) => `Still failing: ${commandText(run, asText)}`);
  const since = lastPass
    ? `since ${asText(lastPass.command)} passed`
    : "and no test run has passed";
  if (changedFiles.length > 0) {
    const count = plural(changedFiles.length + moreFiles, "file");
    lines.push(`${count} changed ${since}: ${someOf(changedFiles, 10, asText, moreFiles)}`);
  } else if (lastPass) lines.push(`Nothing changed ${since}`);
  if (likelyTests) lines.push(`Likely tests, not run since: ${someOf(likelyTests, 10, asText)}`);
  return lines;
}

function someOf(items: string[], most: number, asText: AsText, unnamed = 0): string {
  const more = unnamed + Math.max(0, items.length - most);
  return [
    ...items.slice(0, most).map((part) => asText(part)),
    ...(more > 0 ? [`+${more} more`] : []),
  ].join(", ");
}
