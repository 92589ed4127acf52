// The test files that likely cover the session's changes, and have not run since.
import { takesIn } from "@x/test-runs";
import { printOf } from "../changes/print.ts";
import { kindOfFile } from "../file-kinds.ts";
import type { Session } from "../session.ts";
import type { Deeds } from "./deeds.ts";

/** How much time there is: none, while the agent waits; some; or enough, at the end of a turn. */
export type Leisure = "none" | "some" | "enough";

const MAX_TESTS = 5;
const MAX_FILES = 50;

export async function likelyTestsDue(
  changedFiles: readonly string[],
  deeds: Deeds,
  leisure: Leisure,
  session: Session,
): Promise<string[]> {
  const { root } = session.project;
  const isCode = (path: string): boolean => ["source", "test"].includes(kindOfFile(path));
  const lastChange = deeds.all.findLastIndex((deed) => deed.kind === "change" && isCode(deed.path));
  const own = deeds.all.flatMap((deed) => (deed.kind === "change" ? deed.path : []));
  // After a pass of some other test, nothing has changed since, and these have still not run.
  const paths = [...new Set(changedFiles.length > 0 ? changedFiles : own)].filter(isCode);
  if (!root || paths.length === 0) return [];
  const runs = deeds.testRunsAfter(lastChange);
  const ranked = await rank(root, paths.slice(-MAX_FILES).sort(), leisure, session);
  return ranked.filter((path) => !runs.some((run) => takesIn(run, `${root}/${path}`)));
}

/** The ranking is kept in the log. Within a turn, only another set of files makes it anew. */
async function rank(
  root: string,
  paths: string[],
  leisure: Leisure,
  session: Session,
): Promise<string[]> {
  const { log } = session;
  const files = printOf(paths.join("\0"));
  const last = log.last("likely-tests", { root })?.data;
  const known = last?.files === files ? last.tests : undefined;
  if (leisure === "none" || (known && leisure === "some")) return known ?? [];

  const { editsSince, likelyTests } = await import("@x/flylsh/history");
  const deadline = AbortSignal.timeout(Math.ceil(session.deadlineMs / 2));
  const base = log.find("mapped", { root })[0]?.data.head ?? undefined;
  const options = { base, signal: AbortSignal.any([session.signal, deadline]), limit: MAX_TESTS };
  try {
    const edits = await editsSince(root, paths, options);
    const texts = printOf(edits.map(({ after }) => after).join("\0"));
    if (known && last?.texts === texts) return known;
    const tests = (await likelyTests(root, edits, options)).map(({ path }) => path);
    log.append("likely-tests", { files, texts, tests }, { project: session.project });
    return tests;
  } catch (error) {
    if (!deadline.aborted) throw error;
    return known ?? [];
  }
}
