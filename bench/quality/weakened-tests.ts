// On real commits: is a test that was removed, skipped or changed found, and nothing else?
// Usage: tsx bench/quality/weakened-tests.ts [--misses] REPOSITORY...
//
// weakened-tests.json names the repositories. Its commits change a test file by at most 45 lines,
// moved lines and new tests aside. Of each repository, up to 36 were taken in the order of their hashes,
// and 10 more whose subject speaks of moving or tidying. They are model-labelled from their diffs:
//   weakened  a test or an assertion was removed or skipped, or what it checks or expects changed
//   kept      tests were only added, moved, retitled or reformatted
//   other     neither: the set-up changed, or assertions were reworded to the same effect

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { mayHoldTests, weakenedFlags, weakenedTests } from "@x/session";
import { figure, section } from "../lib/report.ts";

const TITLES = {
  weakened: "Flagged, where a test was weakened",
  kept: "Flagged, where tests were only added, moved or reformatted",
  other: "Flagged, of the other commits",
};
type Label = keyof typeof TITLES;

const labelled: Record<string, Record<Label, string>> = JSON.parse(
  readFileSync(new URL("weakened-tests.json", import.meta.url), "utf8"),
);
const { values, positionals } = parseArgs({
  options: { misses: { type: "boolean" } },
  allowPositionals: true,
});

/** Empty if git fails, as it does for a file that one side of a commit lacks. */
function git(repository: string, ...args: string[]): string {
  const options = { encoding: "utf8", maxBuffer: 2 ** 28 } as const;
  const { status, stdout } = spawnSync("git", ["-C", repository, ...args], options);
  return status === 0 ? stdout : "";
}

function flagsOf(repository: string, commit: string): string[] {
  const files = git(repository, "diff", "--name-only", "--no-renames", "-z", `${commit}^`, commit)
    .split("\0")
    .filter(mayHoldTests)
    .map((path) => ({
      path,
      before: git(repository, "show", `${commit}^:${path}`),
      after: git(repository, "show", `${commit}:${path}`),
    }));
  return weakenedFlags(weakenedTests(files)).map(({ path, detail }) => `${path}: ${detail}`);
}

const results: { label: Label; isFlagged: boolean }[] = [];
for (const [name, commits] of Object.entries(labelled)) {
  const repository = positionals.find((path) =>
    git(path, "cat-file", "-t", commits.kept.split(" ")[0]!),
  );
  if (!repository) {
    console.log(`Left out, since no clone of it was given: ${name}`);
    continue;
  }
  for (const label of Object.keys(TITLES) as Label[]) {
    for (const commit of commits[label].split(" ")) {
      const flags = flagsOf(repository, commit);
      const isFlagged = flags.length > 0;
      results.push({ label, isFlagged });
      const isMiss = isFlagged !== (label === "weakened");
      if (values.misses && isMiss) console.log(label, name, commit, flags.join(" "));
    }
  }
}

section("test-weakened");
for (const [label, title] of Object.entries(TITLES)) {
  const all = results.filter((result) => result.label === label);
  const flagged = all.filter(({ isFlagged }) => isFlagged).length;
  if (all.length > 0) figure(title, (100 * flagged) / all.length, `%, ${flagged} of ${all.length}`);
}
