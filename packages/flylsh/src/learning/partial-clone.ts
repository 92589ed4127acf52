import { commitsSince, editsIn, filesAt } from "@x/workspace/history";
import { fetchBlobs, missingBlobs } from "@x/workspace/partial-clone";
import { isCodePath } from "../code/source-files.ts";
import { mayBeRepair } from "../history/repair.ts";

/**
 * Fetches, in one batch, what learning up to `head` reads: today's code, each fix, and the other
 * edits of the fixed files, which show whether a fix was taken back. Gives how many versions it lacked.
 */
export async function fetchHistory(
  root: string,
  remote: string,
  head: string,
  known: readonly string[],
): Promise<number> {
  const commits = await commitsSince(root, head, known);
  const ids = commits.map(({ id }) => id);
  const [edits, files] = await Promise.all([editsIn(root, ids), filesAt(root, head)]);
  const fixed = new Set(
    commits.flatMap(({ id, subject, body }) => {
      const paths =
        edits
          .get(id)
          ?.map(({ path }) => path)
          .filter(isCodePath) ?? [];
      return mayBeRepair(subject, body, paths) ? paths : [];
    }),
  );
  const versions = [...edits.values()].flat().filter(({ path }) => fixed.has(path));
  const missing = await missingBlobs(root, [
    ...versions.flatMap(({ before, after }) => [before, after]).filter((id) => !/^0+$/.test(id)),
    ...files.filter(({ path }) => isCodePath(path)).map(({ blob }) => blob),
  ]);
  if (missing.length > 0) await fetchBlobs(root, remote, missing);
  return missing.length;
}
