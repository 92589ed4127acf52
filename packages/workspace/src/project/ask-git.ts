import { environmentFor } from "../git-environment.ts";

/**
 * Git's answer to a quick question; undefined if git is missing or refuses. It waits, so that
 * finding a project stays a plain call, and only a new or changed repository leads here.
 */
export function askGit(folder: string, args: string[], input?: string): string | undefined {
  const { status, stdout } = process.getBuiltinModule("node:child_process").spawnSync("git", args, {
    cwd: folder,
    input,
    encoding: "utf8",
    env: environmentFor({}),
    maxBuffer: 2 ** 28,
    windowsHide: true,
  });
  // Exit 1 is an answer: nothing matched.
  return status === 0 || status === 1 ? stdout : undefined;
}

/** Those of `names` that are commits of the repository at `folder`, as ids. Walks no history. */
export function commitsAmong(folder: string, names: readonly string[]): string[] {
  if (names.length === 0) return [];
  const answers = askGit(folder, ["cat-file", "--batch-check"], `${names.join("\n")}\n`);
  return answers?.match(/^\w+(?= commit )/gm) ?? [];
}
