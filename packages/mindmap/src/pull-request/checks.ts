// Where work stands that several sessions did, each of which knows only of its own runs.
import { compact, type MapNode, type Mindmap } from "../document.ts";
import type { Checks, Run } from "../evidence.ts";

export interface Contribution {
  map: Mindmap;
  /** Those of its nodes that the pull request holds. */
  held: MapNode[];
}

export function mergedChecks(parts: Contribution[]): Checks | undefined {
  const known = parts.flatMap(({ map, held }) =>
    map.checks ? { checks: map.checks, held, others: otherRuns(map, held) } : [],
  );
  if (known.length === 0) return undefined;
  const passes = known
    .flatMap(({ checks, held, others }) => [
      ...held.flatMap(({ runs = [] }) => runs),
      ...(checks.lastPass && !others.has(idOf(checks.lastPass)) ? [checks.lastPass] : []),
    ])
    .filter(({ outcome }) => outcome === "passed")
    .sort(byTime);
  const lastPass = passes.findLast(({ kind }) => kind === "test");
  const isMended = (run: Run): boolean =>
    passes.some(({ command, timestamp }) => command === run.command && timestamp > run.timestamp);
  const failing = known
    .flatMap(({ checks, others }) => checks.failing.filter((run) => !others.has(idOf(run))))
    .filter((run) => !isMended(run))
    .sort(byTime);

  const unchecked = known.flatMap(({ checks, held }) => {
    const sawLastPass = !lastPass || checks.lastPass?.timestamp === lastPass.timestamp;
    const changed = sawLastPass ? checks.changedFiles : changedSince(lastPass, held);
    return changed.length > 0 ? { ...checks, changedFiles: changed } : [];
  });
  const likelyTests = [...new Set(unchecked.flatMap(({ likelyTests = [] }) => likelyTests))];
  return compact<Checks>({
    lastPass,
    failing: [...new Map(failing.map((run) => [run.command, run])).values()],
    changedFiles: [...new Set(unchecked.flatMap(({ changedFiles }) => changedFiles))],
    moreFiles: unchecked.reduce((sum, { moreFiles = 0 }) => sum + moreFiles, 0) || undefined,
    likelyTests: likelyTests.length > 0 ? likelyTests : undefined,
  });
}

/** When a task last changed a file. */
export function changedAt({ files, updatedAt }: MapNode): string {
  const times = files.filter(({ action }) => action !== "read").map(({ timestamp }) => timestamp);
  return times.sort().at(-1) ?? updatedAt;
}

/** The runs of work that was thrown away, or is on another branch. They saw other code. */
function otherRuns(map: Mindmap, held: MapNode[]): Set<string> {
  const ids = new Set(held.map(({ id }) => id));
  const others = Object.values(map.nodes).filter(({ id, files }) => !ids.has(id) && files.length);
  return new Set(others.flatMap(({ runs = [] }) => runs.map(idOf)));
}

function changedSince({ timestamp }: Run, tasks: MapNode[]): string[] {
  return tasks
    .flatMap(({ verdict, files }) => (verdict ? files : []))
    .filter((touch) => touch.action !== "read" && touch.timestamp > timestamp)
    .map(({ path }) => path);
}

function idOf({ timestamp, command }: Run): string {
  return `${timestamp} ${command}`;
}

function byTime(a: Run, b: Run): number {
  return a.timestamp.localeCompare(b.timestamp);
}
