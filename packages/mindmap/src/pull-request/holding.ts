// Which recorded changes a branch still holds. Commits get amended, squashed and rebased, and work
// gets thrown away, so this goes by content and not by time or commit.

/** A change to one file, with git's ids of the two versions where they are known. */
export interface Version {
  path: string;
  previousPath?: string | undefined;
  patch: string;
  before: string | null | undefined;
  after: string | null | undefined;
}

export interface Holding<Step> {
  held: Step[];
  /** Whether those steps account for all of the net change. */
  isWhole: boolean;
}

/** `steps` are tasks' changes, oldest first. */
export function stepsHeldBy<Step extends Version>(
  net: Version,
  steps: readonly Step[],
): Holding<Step> {
  const netLines = changedLines(net.patch);
  const origin = net.previousPath ?? net.path;
  const names = new Set([net.path, origin]);
  /** Versions of the file that led to today's. */
  const ancestors = new Set([net.after]);
  let unexplained = net.after;
  const held: Step[] = [];
  for (const step of steps.toReversed()) {
    if (!names.has(step.path)) continue;
    const lines = [...changedLines(step.patch)];
    const survives =
      lines.length > 0 && 2 * lines.filter((line) => netLines.has(line)).length >= lines.length;
    // A step that ends at the base's version is in the base, unless it only moved the file or set its mode.
    const isNew = step.after !== net.before || step.after === step.before;
    const leadsOn = step.after !== undefined && isNew && ancestors.has(step.after);
    const madeTheMove = net.previousPath !== undefined && step.previousPath === net.previousPath;
    if (!survives && !leadsOn && !madeTheMove) continue;
    held.unshift(step);
    names.add(step.previousPath ?? step.path);
    ancestors.add(step.before);
    if (step.after === unexplained) unexplained = step.before;
    if (unexplained === net.before && (step.previousPath ?? step.path) === origin) break;
  }
  const told = new Set(held.flatMap(({ patch }) => [...changedLines(patch)]));
  const hasAllLines = netLines.size > 0 && [...netLines].every((line) => told.has(line));
  return { held, isWhole: held.length > 0 && (unexplained === net.before || hasAllLines) };
}

/** With their signs, and without their indentation. A line with no word in it could be anyone's. */
function changedLines(patch: string): Set<string> {
  const lines = patch.split("\n").filter((line) => /^[+-].*[\p{L}\p{N}]/u.test(line));
  return new Set(lines.map((line) => line[0] + line.slice(1).trim()));
}
