// How much do the hooks say on ordinary work? Learns a repository's history up to 200 commits
// ago, then replays those commits through the real hook, one edit for each changed file.
// Usage: tsx bench/quality/hook-replay.ts REPOSITORY...
import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { figure, section } from "../lib/report.ts";
import { cli, scratch } from "../lib/setup.ts";

const COMMITS = 200;

function replay(repository: string): void {
  const root = scratch();
  const run = (program: string, args: string[], input?: string): string =>
    execFileSync(program, args, {
      cwd: root,
      input,
      encoding: "utf8",
      stdio: "pipe",
      maxBuffer: 2 ** 28,
    });
  const git = (...args: string[]): string => run("git", args);
  const hindbrain = (args: string[], input?: string): string =>
    run(process.execPath, [cli("hindbrain"), ...args], input);

  git("clone", "--shared", "--no-checkout", resolve(repository), ".");
  const [start, ...commits] = git(
    "rev-list",
    "--first-parent",
    "--reverse",
    `-${COMMITS + 1}`,
    "HEAD",
  )
    .trim()
    .split("\n");
  git("checkout", "--detach", start!);
  const { lessons } = JSON.parse(hindbrain(["calyx", "learn", "--json"]));

  const replies: string[] = [];
  for (const commit of commits) {
    const paths = git(
      "diff",
      "--name-only",
      "-z",
      "--no-renames",
      "--ignore-submodules",
      "--diff-filter=AM",
      "HEAD",
      commit,
    );
    for (const path of paths.split("\0").filter(Boolean)) {
      const content = git("show", `${commit}:${path}`);
      if (content.includes("\0")) continue;
      const payload = {
        hook_event_name: "PreToolUse",
        session_id: "replay",
        cwd: root,
        tool_name: "Write",
        tool_use_id: `${commit} ${path}`,
        tool_input: { file_path: join(root, path), content },
      };
      replies.push(hindbrain(["hook", "--client", "claude-code"], JSON.stringify(payload)));
    }
    git("checkout", "--force", "--detach", commit);
  }

  const said = replies
    .filter(Boolean)
    .map((reply): string => JSON.parse(reply).hookSpecificOutput.additionalContext);
  section(`${repository}: ${lessons} lessons, ${commits.length} commits, ${replies.length} edits`);
  figure(
    "edits that the hook spoke on",
    (100 * said.length) / replies.length,
    `% (${said.length})`,
  );
  figure("tokens added per edit", said.join("").length / 4 / replies.length, "tokens");
  if (process.env.SHOW_ALARMS) console.log(said.join("\n\n"));
}

for (const repository of process.argv.slice(2)) replay(repository);
