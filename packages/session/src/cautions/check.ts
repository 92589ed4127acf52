import type { FileEdit } from "@x/flylsh/history";
import { headOf } from "@x/workspace/history";
import type { Project } from "@x/workspace/project";
import type { Recorded } from "../record/record.ts";
import type { Session } from "../session.ts";
import type { Finding } from "../watcher.ts";
import { otherFiles } from "./files.ts";
import { cautionText } from "./wording.ts";

const MAX_PER_EVENT = 2;
/** Of the event's deadline, since the record is still to be written. */
const TIME_SHARE = 0.5;

export async function cautionOnEdits(
  event: Recorded<"edit">,
  session: Session,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const root of new Set(event.files.map(({ project }) => project.root))) {
    const files = event.files.filter(({ project }) => project.root === root);
    const { project } = files[0]!;
    const edits: FileEdit[] = [];
    for (const { before, after, logged } of files) {
      const { path, previousPath } = logged;
      // Some clients do not say what the file held.
      const known =
        before ?? (await (await session.tree(project))?.lastKnownText(previousPath ?? path));
      if (after !== undefined) edits.push({ path, previousPath, before: known ?? "", after });
    }
    findings.push(...(await cautionsOf(project, edits, "edit", session)));
  }
  return findings;
}

/** Tells of each commit once in a session. */
export async function cautionsOf(
  project: Project,
  edits: FileEdit[],
  occasion: "edit" | "shell",
  session: Session,
): Promise<Finding[]> {
  const { log, signal } = session;
  const { root } = project;
  if (!root || edits.length === 0 || session.settings(project).cautions === false) return [];
  const told = new Set(log.find("caution").map(({ data }) => data.commit));
  const lessons = await session.lessons(project);
  const end = Date.now() + TIME_SHARE * session.deadlineMs;
  const find = (some: FileEdit[]) =>
    lessons.cautions(some, {
      signal,
      deadlineMs: Math.max(0, end - Date.now()),
      skip: ({ commit }) => told.has(commit),
    });
  let cautions = await find(edits);
  const base = cautions.length > 0 && (await headOf(root));
  if (!base) return [];
  const others = await otherFiles(
    root,
    base,
    edits.map(({ path }) => path),
    session,
  );
  if (others.length > 0)
    cautions = await find([...edits, ...others.map((file) => ({ ...file, before: file.after }))]);

  const findings: Finding[] = [];
  for (const caution of cautions) {
    const { path, line, commit } = caution;
    if (told.has(commit) || findings.length === MAX_PER_EVENT) continue;
    told.add(commit);
    log.append("caution", { ...caution, base }, { project });
    const isPlain = occasion === "edit" && edits.length === 1;
    const text = cautionText(
      caution,
      isPlain ? "this edit" : `the edit of ${path.replace(/.*\//, "")}`,
    );
    const about = { subject: `${path}:${line}`, path, ids: [commit] };
    findings.push({ kind: "caution", to: "agent", text, project, about });
  }
  return findings;
}
