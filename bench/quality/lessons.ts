// Which real commits teach a lesson? Each is replayed through @x/session as an agent would make it:
// its tests first, a failing run, the rest, a passing run. The runs' output is made up, so no error
// message helps. Takes the latest commits whose subjects start with `feat` or `fix`, and that change
// both source and tests.
// With --prompts, the subject without that first word stands for what the agent was asked.
// Usage: tsx bench/quality/lessons.ts [--prompts] REPOSITORY...
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { isCodePath, isSourcePath } from "@x/flylsh";
import type { Happening } from "@x/session";
import { openSessions } from "@x/session/node";
import { figure, section } from "../lib/report.ts";
import { scratch } from "../lib/setup.ts";

const COMMITS_OF_EACH_KIND = 80;
const SMALL_FIX_LINES = 20;
const TEST =
  /(?:^|\/)(?:tests?|__tests__|specs?|testdata|fixtures)\/|[._](?:test|spec)\.\w+$|(?:^|\/)test_/;
const FAILED = " FAIL  a test\nAssertionError: expected 1 to be 2\n\n Tests  1 failed (1)\n";

interface Commit {
  id: string;
  kind: string;
  subject: string;
  tests: string[];
}

function commitsOf(git: (...args: string[]) => string): Commit[] {
  const log = git(
    "log",
    "--no-merges",
    "--no-renames",
    "--numstat",
    "--format=%x01%H %s",
    "-E",
    "--grep=^(feat|fix)[(:!]",
    "-1000",
  );
  const commits = log.split("\x01").flatMap((record) => {
    const [, id, kind, subject = ""] = /^(\w+) (feat|fix)(?:\(.*?\))?!?:(.*)/.exec(record) ?? [];
    const files = [...record.matchAll(/^(\S+)\t(\S+)\t(.+)$/gm)].map(
      ([, added, removed, path]) => ({
        path: path!,
        lines: Number(added) + Number(removed),
      }),
    );
    const tests = files.map(({ path }) => path).filter((path) => TEST.test(path));
    const lines = files
      .filter(({ path }) => isSourcePath(path))
      .reduce((sum, file) => sum + file.lines, 0);
    const fits =
      lines > 0 && tests.some(isCodePath) && (kind === "feat" || lines <= SMALL_FIX_LINES);
    return id && kind && fits ? { id, kind, subject, tests } : [];
  });
  return ["feat", "fix"].flatMap((kind) =>
    commits.filter((commit) => commit.kind === kind).slice(0, COMMITS_OF_EACH_KIND),
  );
}

const { values, positionals } = parseArgs({
  options: { prompts: { type: "boolean" } },
  allowPositionals: true,
});
const taught: Record<string, boolean[]> = { feat: [], fix: [] };

for (const repository of positionals) {
  const root = scratch();
  const git = (...args: string[]): string =>
    execFileSync("git", args, { cwd: root, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });
  git("clone", "--shared", resolve(repository), ".");
  const own: typeof taught = { feat: [], fix: [] };
  for (const { id, kind, subject, tests } of commitsOf(git)) {
    const folder = scratch();
    const sessions = openSessions({
      folder,
      lessonsFolder: folder,
      stateFolder: folder,
      deadlineMs: 600_000,
      onError: console.error,
    });
    const send = (event: Happening) => sessions.handle({ session: id, folder: root, ...event });
    const run = (command: string, output: string, exitCode = 0) =>
      send({ kind: "command", command, output, exitCode, durationMs: 0 });
    const restore = (paths: string[]): string =>
      git("--literal-pathspecs", "restore", "-SW", `--source=${id}`, "--", ...paths);
    git("checkout", "--force", "--detach", `${id}^`);
    restore(tests);
    if (values.prompts) await send({ kind: "prompt", text: subject });
    await run("npx vitest run", FAILED, 1);
    await send({ kind: "before-command", command: "git apply" });
    restore(["."]);
    await run("git apply", "");
    const notices = await run("npx vitest run", " Tests  1 passed (1)\n");
    own[kind]!.push(notices.some((notice) => notice.kind === "lesson"));
    await sessions.close();
  }
  show(repository, own);
  for (const kind in own) taught[kind]!.push(...own[kind]!);
}
show("All", taught);

function show(title: string, results: typeof taught): void {
  section(title);
  for (const [kind, all] of Object.entries(results)) {
    const count = all.filter(Boolean).length;
    figure(
      `${kind} commits that teach a lesson`,
      (100 * count) / all.length,
      `% (${count} of ${all.length})`,
    );
  }
}
