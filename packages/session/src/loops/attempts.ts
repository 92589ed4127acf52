// Whether a failure was an attempt, or a rerun to read the output.
import { covers, runKey } from "@x/test-runs";
import type { Cause } from "../changes/causes.ts";
import { isLeftByCheck, kindOfFile } from "../file-kinds.ts";
import type { Entry } from "../log/entries.ts";
import { REMEMBERED_RUNS } from "../log/session-log.ts";
import type { PlacedRun } from "../record/record.ts";
import type { Session } from "../session.ts";

type LoggedRun = Entry<"run">;

/** Stands for what a command wrote without naming it. */
const UNNAMED = "";

/** This agent's last pass that covers the run, and the failures of the same command since. */
export function earlierRuns(
  run: PlacedRun,
  { log }: Session,
): Partial<Record<"lastPass" | "firstFailure" | "lastFailure", LoggedRun>> {
  const earlier = log
    .find("run", { ofThisAgent: true, last: REMEMBERED_RUNS })
    .filter(({ seq, data }) => seq < run.seq && !data.sawOtherFiles);
  const lastPass = earlier.findLast(
    ({ data }) => data.outcome === "passed" && covers(data, run.data),
  );
  const failures = earlier.filter(
    ({ seq, data }) =>
      seq > (lastPass?.seq ?? 0) && data.outcome === "failed" && runKey(data) === runKey(run.data),
  );
  return { lastPass, firstFailure: failures[0], lastFailure: failures.at(-1) };
}

/** The files, documents and other sessions' work aside, that changed between two runs. The latest comes first. */
export async function changedBetween(
  from: LoggedRun,
  to: PlacedRun,
  session: Session,
): Promise<string[]> {
  const paths = (await seenByGit(from, to, session)) ?? toldByEvents(from, to, session);
  return [...new Set(paths.reverse())].filter((path) => kindOfFile(path) !== "document");
}

async function seenByGit(
  from: LoggedRun,
  to: PlacedRun,
  session: Session,
): Promise<string[] | undefined> {
  const { root } = to.project;
  const [first, last] = [from, to].map(
    ({ data }) => root && session.checkpointOf(data.commandSeq, root),
  );
  if (!first || !last) return undefined;
  const steps = (await session.tree(to.project))!.steps(first, last);
  // `hindbrain run` is a session of its own, though the agent that edits may be the one that calls it.
  const isOthers = (cause: Cause): boolean => cause === "other-session" && !session.isOnlyRuns;
  return steps
    .flatMap((step) => step.files)
    .filter((file) => !isOthers(file.cause) && !isLeftByCheck(file))
    .map(({ path }) => path);
}

function toldByEvents(from: LoggedRun, to: PlacedRun, { log }: Session): string[] {
  const question = { after: from.seq };
  const isInTime = ({ seq }: Entry): boolean => seq < to.seq;
  const written = log
    .find("command", question)
    .filter((entry) => isInTime(entry) && entry.data.effect === "writes")
    .flatMap(({ data: { paths } }) =>
      paths.length > 0 ? paths.filter((path) => kindOfFile(path.slice(1)) !== "other") : UNNAMED,
    );
  const edited = log.find("edit", question).filter(isInTime);
  const top = `${to.project.root ?? to.data.folder}/`;
  return [...written, ...edited.map(({ data }) => data.path)].map((path) =>
    path.startsWith(top) ? path.slice(top.length) : path,
  );
}
