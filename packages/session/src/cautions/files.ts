import { isCodePath } from "@x/flylsh";
import { editsSince, type FileEdit } from "@x/flylsh/history";
import type { Session } from "../session.ts";

const MAX_OTHER_FILES = 10;

/** The other files that the session has lately edited, as they are now: code may have moved there. */
export async function otherFiles(
  root: string,
  base: string,
  paths: readonly string[],
  { log, signal }: Session,
): Promise<FileEdit[]> {
  const edited = log.find("edit", { root, last: 100 }).map(({ data }) => data.path);
  const others = new Set(
    edited.reverse().filter((path) => isCodePath(path) && !paths.includes(path)),
  );
  return editsSince(root, [...others].slice(0, MAX_OTHER_FILES), { base, signal });
}
