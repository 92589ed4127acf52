import type { FileChange } from "./changes.ts";

/** As in git: half of the lines must survive. */
const MIN_LIKENESS = 0.5;
/** Beyond this many candidate pairs, only files that moved unchanged are paired. */
const MAX_COMPARISONS = 10_000;

/** Joins each created file with the deleted one that it was, if there is one. */
export function pairRenames(changes: FileChange[]): FileChange[] {
  const hasContent = ({ before, after }: FileChange): boolean => (before ?? after)!.text !== "";
  const deleted = changes.filter((change) => change.action === "delete" && hasContent(change));
  const created = changes.filter((change) => change.action === "create" && hasContent(change));
  if (deleted.length === 0 || created.length === 0) return changes;

  const origins = new Map<FileChange, FileChange>();
  const unchanged = new Map(deleted.map((change) => [change.before!.id, change]));
  for (const change of created) {
    const origin = unchanged.get(change.after!.id);
    if (origin) origins.set(change, origin);
    unchanged.delete(change.after!.id);
  }
  const moved = new Set(origins.values());

  const sources = deleted.filter((change) => !moved.has(change));
  const targets = created.filter((change) => !origins.has(change));
  if (sources.length * targets.length <= MAX_COMPARISONS) {
    for (const { source, target } of likePairs(sources, targets)) {
      if (moved.has(source) || origins.has(target)) continue;
      origins.set(target, source);
      moved.add(source);
    }
  }

  return changes
    .filter((change) => !moved.has(change))
    .map((change) => {
      const origin = origins.get(change);
      if (!origin) return change;
      return { ...change, action: "rename", previousPath: origin.path, before: origin.before };
    });
}

/** The most alike first. */
function likePairs(
  sources: FileChange[],
  targets: FileChange[],
): { source: FileChange; target: FileChange; likeness: number }[] {
  if (sources.length === 0) return [];
  const linesOf = (text = ""): Set<string> =>
    new Set(text.split("\n").filter((line) => line.trim() !== ""));
  const targetLines = targets.map(({ after }) => linesOf(after!.text));
  return sources
    .flatMap((source) => {
      const old = [...linesOf(source.before!.text)];
      return targets.map((target, at) => {
        const lines = targetLines[at]!;
        const kept = old.filter((line) => lines.has(line)).length;
        return { source, target, likeness: kept / Math.max(old.length, lines.size, 1) };
      });
    })
    .filter(({ likeness }) => likeness >= MIN_LIKENESS)
    .sort((a, b) => b.likeness - a.likeness);
}
