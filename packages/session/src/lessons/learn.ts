// A missed lesson costs little, and a wrong one blocks good code. So any doubt means no lesson.
import { covers, runKey } from "@x/test-runs";
import type { FileChange } from "@x/workspace";
import { netDifferences, type Tree } from "../changes/tree.ts";
import { kindOfFile } from "../file-kinds.ts";
import type { Entry } from "../log/entries.ts";
import { CODE_LIFE_MS } from "../log/log-store.ts";
import { REMEMBERED_RUNS } from "../log/session-log.ts";
import type { PlacedRun } from "../record/record.ts";
import type { Session } from "../session.ts";
import type { Finding } from "../watcher.ts";
import { isInDoubt } from "./doubts.ts";
import { findRepairs } from "./repairs.ts";
import { sharedChanges } from "./shared-changes.ts";

type LoggedRun = Entry<"run">;

/** Far more than any repair with its tests. It bounds the reading. */
const MAX_FILES = 30;

export async function learnFrom(pass: PlacedRun, session: Session): Promise<Finding[]> {
  const { project } = pass;
  const tree = (await session.tree(project))!;
  const checkpointOf = ({ data }: LoggedRun): number | undefined =>
    session.checkpointOf(data.commandSeq, tree.root);
  const passing = checkpointOf(pass);
  const failures = failuresEndedBy(pass, session);
  if (!passing || failures.length === 0) return [];

  const cures = await Promise.all(
    failures.map(async (failure) => {
      const cure = await cureOf(tree, checkpointOf(failure), passing);
      return cure && !(await isInDoubt(failure, pass, tree, session)) ? cure : undefined;
    }),
  );
  if (!cures.some(Boolean)) return [];
  const tests = await uncommittedTests(tree, passing);
  const wish = session.log.last("prompt")?.data.wish;
  const lessons = await session.lessons(project);
  const learned = new Map<string, string>();
  const [first, latest] = failures;
  const failedAlike = first!.data.fingerprint === latest?.data.fingerprint;
  for (const [index, { data }] of failures.entries()) {
    const [own, other] = [cures[index], cures[1 - index]];
    if (!own || data.cause !== "code") continue;
    const error = data.message || `${data.command} failed`;
    const test = data.failing[0] === undefined ? undefined : { name: data.failing[0] };
    const changes = failedAlike && other ? sharedChanges(own, other) : own;
    for (const repair of findRepairs(changes, { tests, wish }, error)) {
      const { lessonIds } = await lessons.learnFix({ ...repair, error, test });
      for (const id of lessonIds) learned.set(id, repair.path);
    }
  }
  return Array.from(learned, ([id, path]) => ({
    kind: "lesson",
    to: "person",
    text: `Hindbrain learned this fix: ${id}`,
    project,
    about: { subject: path, path, ids: [id] },
  }));
}

/** Of the command that failed last: its first failure, which holds the bug, and its latest attempt. */
function failuresEndedBy(pass: PlacedRun, { log }: Session): LoggedRun[] {
  const runs = log
    .find("run", { root: pass.project.root, since: pass.at - CODE_LIFE_MS, last: REMEMBERED_RUNS })
    .filter(({ seq, data }) => seq < pass.seq && data.kind === "test" && !data.sawOtherFiles);
  const passes = runs.filter(({ data }) => data.outcome === "passed");
  const open = runs.filter(
    ({ seq, data }) =>
      data.outcome === "failed" &&
      covers(pass.data, data) &&
      !passes.some((later) => later.seq > seq && covers(later.data, data)),
  );
  const latest = open.at(-1);
  if (!latest) return [];
  const first = open.find(({ data }) => runKey(data) === runKey(latest.data))!;
  return first === latest ? [latest] : [first, latest];
}

/** What changed from a failure to the pass. Undefined unless all of it is this session's own work. */
async function cureOf(
  tree: Tree,
  failing: number | undefined,
  passing: number,
): Promise<FileChange[] | undefined> {
  if (!failing || !tree.snapshot(failing)) return undefined;
  const steps = tree.steps(failing, passing);
  if (steps.some(({ moves }) => moves.some(({ paths }) => paths.length > 0))) return undefined;
  const files = steps
    .flatMap((step) => step.files)
    .filter(({ path, isOfCheck, before }) => {
      const kind = kindOfFile(path);
      const isReport = isOfCheck && kind === "other" && (!before || before.mtimeMs !== undefined);
      return kind !== "document" && !isReport;
    });
  const net = netDifferences(files);
  const changed = new Set(net.map(({ path }) => path));
  const isOwn = files.every(({ path, cause }) => cause === "session" || !changed.has(path));
  return isOwn && net.length > 0 && net.length <= MAX_FILES ? tree.describe(net) : undefined;
}

async function uncommittedTests(
  tree: Tree,
  checkpoint: number,
): Promise<{ before: string; after: string }[]> {
  const files = await tree.uncommitted(
    tree.snapshot(checkpoint)!,
    (path) => kindOfFile(path) === "test",
  );
  const changes = files.length > 0 ? await tree.describe(files.slice(0, MAX_FILES)) : [];
  return changes.map(({ before, after }) => ({
    before: before?.text ?? "",
    after: after?.text ?? "",
  }));
}
