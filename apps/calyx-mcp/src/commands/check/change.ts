// Checks what is staged, or what has changed since a revision.
import { existsSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import type { FileEdit } from "@x/flylsh/history";
import { isCodePath, LIMITS, type ProjectMemory } from "@x/flylsh/node";
import { errorCode, errorMessage, InputError } from "@x/store/errors";
import { plural } from "@x/text";
import { headOf } from "@x/workspace/history";
import { baseOf, filesChangedSince, type PendingFile, stagedFiles } from "@x/workspace/pending";
import { type Project, realPath } from "@x/workspace/project";
import { wantsCautions } from "../../settings.ts";
import type { Session } from "../session.ts";
import { NOT_TEXT } from "./files.ts";
import { isShallow, prepare, UNSHALLOW } from "./lessons.ts";
import type { CheckFlags, Result } from "./result.ts";

const ADVICE_DEADLINE_MS = 60_000;
const MAX_LIKELY_TESTS = 10;

export async function checkChange(
  { project, memory: current }: Session,
  paths: string[],
  flags: CheckFlags,
  result: Result,
): Promise<void> {
  const { root } = project;
  if (!root) throw new InputError("not_a_repository", "--staged and --diff need a git repository.");
  const { diff = "HEAD" } = flags;
  result.cautions = [];
  let start: string | undefined;
  try {
    start = await baseOf(root, diff);
  } catch (error) {
    const isUnknown = errorCode(error) === "unknown_revision";
    if (!isUnknown || !isShallow(project)) throw error;
    result.warnings.push(`This clone is shallow, and lacks the base of ${diff}. ${UNSHALLOW}`);
    return;
  }
  // Of `main...HEAD` that is main's tip, so what main has dismissed since the branch began counts.
  const base = await headOf(root, diff.split("..")[0] || "HEAD");
  const memory = await current.asOf(base);
  result.against.base = base;

  const changed = (include: (path: string) => boolean, since?: string) => {
    const options = { include, maxBytes: LIMITS.file };
    return flags.staged
      ? stagedFiles(root, options, since)
      : filesChangedSince(root, since ?? diff, options);
  };
  const isChosen = chooser(root, paths);
  const edits: FileEdit[] = [];
  for await (const { after, ...file } of changed((path) => isCodePath(path) && isChosen(path))) {
    if (after === undefined) {
      const reason = `over ${plural(LIMITS.file, "byte")}, or missing from a partial clone`;
      result.skipped.push({ file: file.path, reason });
    } else if (after.includes("\0")) result.skipped.push({ file: file.path, reason: NOT_TEXT });
    else edits.push({ ...file, after });
  }
  if (edits.length === 0) return;

  await prepare({ project, memory }, async () => base, flags, result);
  for (const edit of edits) {
    result.files++;
    for (const alarm of (await memory.checkChange(edit)).sort((a, b) => a.line - b.line)) {
      result.alarms.push({ alarm: { ...alarm, file: edit.path }, spot: spotIn(edit, alarm.line) });
    }
  }
  const merged = diff.includes("..") ? [] : commitsBeingMerged(project);
  for (const commit of merged) {
    const alarmed = new Set(result.alarms.map(({ alarm }) => alarm.file));
    const added = await alarmsAdded(
      memory,
      changed((path) => alarmed.has(path), commit),
    );
    result.alarms = result.alarms.filter(({ alarm }) =>
      added.has(`${alarm.lessonId} ${alarm.file}`),
    );
  }
  // Most of a merge's edits are the other side's work.
  if (start && merged.length === 0) await advise({ project, memory }, edits, start, flags, result);
}

/** Whether a path is one of those named, or inside one. */
function chooser(root: string, paths: string[]): (path: string) => boolean {
  const named = new Set(paths.map((path) => relative(root, realPath(path)).replaceAll("\\", "/")));
  if (named.size === 0 || named.has("")) return () => true;
  return (path) =>
    path.split("/").some((_, at, parts) => named.has(parts.slice(0, at + 1).join("/")));
}

function spotIn({ path, after }: FileEdit, line: number) {
  return { path, text: after.split(/\r?\n/, line)[line - 1] };
}

function commitsBeingMerged({ gitDir }: Project): string[] {
  const file = join(gitDir!, "MERGE_HEAD");
  if (existsSync(file)) return readFileSync(file, "utf8").match(/^[\da-f]+/gm) ?? [];
  // git runs the pre-merge-commit hook before it writes that file.
  return Object.keys(process.env).flatMap((name) => /^GITHEAD_([\da-f]+)$/.exec(name)?.[1] ?? []);
}

/** A merge answers only for what none of its parents had. */
async function alarmsAdded(
  memory: ProjectMemory,
  files: AsyncIterable<PendingFile>,
): Promise<Set<string>> {
  const added = new Set<string>();
  for await (const { path, before, after = "" } of files) {
    const alarms = await memory.checkChange({ path, before, after });
    for (const { lessonId } of alarms) added.add(`${lessonId} ${path}`);
  }
  return added;
}

/** Cautions and likely tests. Not even their failure changes the exit code. */
async function advise(
  { project, memory }: Pick<Session, "project" | "memory">,
  edits: FileEdit[],
  base: string,
  flags: CheckFlags,
  result: Result,
): Promise<void> {
  const { warnings } = result;
  const orNone = <Item>(what: string, work: Promise<Item[]>): Promise<Item[]> =>
    work.catch((error) => {
      warnings.push(`No ${what} could be given: ${errorMessage(error)}`);
      return [];
    });
  if (wantsCautions(project)) {
    const deadlineMs = flags.budget === undefined ? ADVICE_DEADLINE_MS : flags.budget * 1000;
    const onLate = () => warnings.push("Some cautions may be missing: the history took too long.");
    const cautions = await orNone("cautions", memory.cautions(edits, { base, deadlineMs, onLate }));
    result.cautions = cautions.map((caution) => ({
      caution,
      spot: spotIn(edits.find(({ path }) => path === caution.path)!, caution.line),
    }));
  }
  if (flags.format !== "github") return;
  const { likelyTests } = await import("@x/flylsh/history");
  const options = {
    base,
    limit: MAX_LIKELY_TESTS,
    signal: AbortSignal.timeout(ADVICE_DEADLINE_MS),
  };
  result.likelyTests = await orNone("likely tests", likelyTests(project.root!, edits, options));
}
