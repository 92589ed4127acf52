import type { Verdict } from "@x/mindmap";
import { covers, type Run } from "@x/test-runs";
import { kindOfFile } from "../file-kinds.ts";
import type { Weakening } from "./weakened.ts";

/** One thing that a piece of work did. A command's changes come before its runs. */
export type Deed<Ran extends Run = Run> =
  | { kind: "run"; run: Ran }
  /** The path is from the top of the working tree. */
  | { kind: "change"; path: string }
  /** Something is missing from the record. */
  | { kind: "gap" };

export interface CheckState<Ran extends Run = Run> {
  /** The last test run that passed. */
  lastPass?: Ran;
  /** The latest run of each check that failed, and that no later pass covers. */
  failing: Ran[];
  /** The files, documents aside, that changed since `lastPass` or the start. */
  changedFiles: string[];
}

/** A script is no check, and a run that never started, or saw stashed code, says nothing of this code. */
export function isEvidence({ kind, outcome, cause, sawOtherFiles }: Run): boolean {
  return kind !== "script" && outcome !== "unknown" && cause !== "not-started" && !sawOtherFiles;
}

function changesCode(deed: Deed): deed is Deed & { kind: "change" } {
  return deed.kind === "change" && kindOfFile(deed.path) !== "document";
}

/** Where work stands after `deeds`, which are in order. */
export function checksAfter<Ran extends Run>(deeds: Deed<Ran>[]): CheckState<Ran> {
  let failing: Ran[] = [];
  let lastPass: Ran | undefined;
  const changed = new Set<string>();
  for (const deed of deeds) {
    if (changesCode(deed)) changed.add(deed.path);
    if (deed.kind !== "run" || !isEvidence(deed.run)) continue;
    const { run } = deed;
    // A wider failure takes the place of a narrower one: what covers it covers both.
    failing = failing.filter((earlier) => !covers(run, earlier));
    if (run.outcome === "failed") failing.push(run);
    else if (run.kind === "test") {
      lastPass = run;
      changed.clear();
    }
  }
  return { ...(lastPass && { lastPass }), failing, changedFiles: [...changed] };
}

/** A task's verdict as of its last deed; undefined if nothing fails and it changed no code. */
export function verdictOf(deeds: Deed[], weakened: Weakening[] = []): Verdict | undefined {
  const { lastPass, failing, changedFiles } = checksAfter(deeds);
  if (failing.length > 0) return "failing";
  if (!deeds.some(changesCode)) return undefined;
  const hasGap = deeds.some(({ kind }) => kind === "gap");
  if (!lastPass || hasGap || silencesFailure(deeds, weakened)) return "unchecked";
  return changedFiles.length > 0 ? "stale" : "checked";
}

/** Was a test that failed skipped or removed? Then a later pass does not speak for it. */
function silencesFailure(deeds: Deed[], weakened: Weakening[]): boolean {
  const failed = deeds.flatMap((deed) =>
    deed.kind === "run" && isEvidence(deed.run) ? deed.run.failing.map(wordsOf) : [],
  );
  return weakened.some(({ how, test }) => {
    if (how === "changed" || test === undefined) return false;
    // Runners put files and suites before a name, and fill in its placeholders.
    const name = wordsOf(test.split(/%\w|\$\{?\w|#\{/)[0]!);
    return name.trim() !== "" && failed.some((failure) => failure.includes(name));
  });
}

function wordsOf(name: string): string {
  return ` ${name
    .split(/[^\p{L}\p{N}_]+/u)
    .filter(Boolean)
    .join(" ")} `;
}
