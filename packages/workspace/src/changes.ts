import { contentsOf } from "./contents.ts";
import { differencesBetween } from "./differences.ts";
import type { FileState } from "./file-state.ts";
import { countLines, patchesOf, type TextPair } from "./patches.ts";
import type { Options, Snapshot } from "./snapshot.ts";
import { type Content, checksumsOf, hidesChange, readable, type Unread } from "./texts.ts";
import type { Difference } from "./trees.ts";

export interface FileVersion extends FileState {
  /** Redacted, with LF line ends. Absent on both sides of a change that is `unread`. */
  text?: string;
}

/** A difference that may also have moved the file. */
export interface Step extends Difference {
  previousPath?: string;
}

export interface FileChange extends Step {
  action: "create" | "modify" | "delete" | "rename";
  before: FileVersion | null;
  after: FileVersion | null;
  /** Git's counts, of the real lines. Both are 0 if `unread`, unless a large file could be counted. */
  added: number;
  removed: number;
  /** Redacted, unified hunks from the first `@@` on. */
  patch: string;
  unread?: Unread;
  /** A line with a redacted value changed, so the patch may not show what is different. */
  hidden?: true;
}

type Side = (Content & { state: FileState }) | undefined;
type File = Omit<Step, "before" | "after"> & { before: Side; after: Side };

/** Where the two sides are unread for different reasons, the earlier here is given. */
const REASONS: Unread[] = ["secret", "binary", "gone", "large"];

/** The net difference between two snapshots, commits included, sorted by path. */
export async function changesBetween(
  root: string,
  from: Snapshot,
  to: Snapshot,
  options: Options,
): Promise<FileChange[]> {
  return describeDifferences(root, await differencesBetween(root, from, to, options), options);
}

/** Adds texts, patches and line counts, and joins the two halves of each rename. */
export async function describeDifferences(
  root: string,
  differences: readonly Difference[],
  options: Options,
): Promise<FileChange[]> {
  const files = await withContents(root, differences, options);
  const patches = await patchesOf(root, files.map(pairOf), true, options.signal);
  const renamed = new Set(patches.map(({ origin }) => origin));
  return files.flatMap((file, at) => {
    if (renamed.has(at)) return [];
    const { hunks, origin } = patches[at]!;
    if (origin === undefined) return changeOf(file, hunks);
    const { path: previousPath, before } = files[origin]!;
    return changeOf({ ...file, previousPath, before }, hunks);
  });
}

/** One change for each step, in order. No renames are looked for. */
export async function describeSteps(
  root: string,
  steps: readonly Step[],
  options: Options,
): Promise<FileChange[]> {
  const files = await withContents(root, steps, options);
  const patches = await patchesOf(root, files.map(pairOf), false, options.signal);
  return files.map((file, at) => changeOf(file, patches[at]!.hunks));
}

async function withContents(
  root: string,
  steps: readonly Step[],
  options: Options,
): Promise<File[]> {
  const versions = steps.flatMap(({ path, previousPath = path, before, after }) => [
    ...(before ? [{ path: previousPath, state: before }] : []),
    ...(after ? [{ path, state: after }] : []),
  ]);
  const contents = (await contentsOf(root, versions, options)).values();
  const sideOf = (state: FileState | null): Side =>
    state ? { ...contents.next().value, state } : undefined;
  return steps.map((step) => ({ ...step, before: sideOf(step.before), after: sideOf(step.after) }));
}

function pairOf({ path, before, after }: File): TextPair {
  if (!before || !after) {
    // An unread file's id stands in for its text, so a rename with no change is still found.
    const [text, other] = [before, after].map((side) => side && (side.kept ?? side.state.id));
    return { path, before: text, after: other };
  }
  if (before.kept === undefined || after.kept === undefined) return { path, before: "", after: "" };
  if (before.unread === after.unread) return { path, before: before.kept, after: after.kept };
  return { path, before: checksumsOf(before.kept), after: checksumsOf(after.kept) };
}

function changeOf({ path, previousPath, before, after }: File, hunks: string): FileChange {
  const unread = REASONS.find((reason) => before?.unread === reason || after?.unread === reason);
  const isCounted = [before, after].every((side) => !side || side.kept !== undefined);
  const versionOf = (side: Side): FileVersion | null =>
    side ? { ...side.state, text: unread ? undefined : readable(side.kept!) } : null;
  return {
    path,
    action: !before ? "create" : !after ? "delete" : previousPath ? "rename" : "modify",
    previousPath,
    before: versionOf(before),
    after: versionOf(after),
    added: isCounted ? countLines(hunks, "+") : 0,
    removed: isCounted ? countLines(hunks, "-") : 0,
    patch: unread ? "" : readable(hunks),
    unread,
    hidden: !unread && hidesChange(hunks) ? true : undefined,
  };
}
