import { isCodePath, LIMITS } from "@x/flylsh";
import { type FileEdit, likelyTests } from "@x/flylsh/history";
import { note, print, workingFolder } from "@x/server-kit/cli";
import { InputError } from "@x/store/errors";
import { safeLine } from "@x/text";
import { baseOf, filesChangedSince } from "@x/workspace/pending";
import { findWorkTree } from "@x/workspace/project";

interface Flags {
  diff?: string;
  limit: number;
  json?: boolean;
}

/** Prints paths from the top of the working tree, one a line, so that a runner can be given them. */
export async function tests({ diff = "HEAD", limit, json }: Flags): Promise<void> {
  const root = findWorkTree(workingFolder())?.root;
  if (!root) {
    throw new InputError("not_a_repository", `${workingFolder()} is not in a git repository.`);
  }
  const base = await baseOf(root, diff);
  const edits: FileEdit[] = [];
  const options = { include: isCodePath, maxBytes: LIMITS.file, withDeleted: true };
  for await (const { after, ...file } of filesChangedSince(root, diff, options)) {
    if (after !== undefined && after !== file.before) edits.push({ ...file, after });
  }
  const ranked = await likelyTests(root, edits, { base, limit });
  print({ json }, { tests: ranked }, () => ranked.map(({ path }) => safeLine(path)).join("\n"));
  if (json || ranked.length > 0) return;
  if (edits.length > 0) note("No test file is likely to cover this change.");
  else if (diff !== "HEAD") note("No code has changed.");
  else note("No code is uncommitted. For a branch's change, add --diff main...HEAD");
}
