// What `hindbrain tests` costs. Give a repository, to time a large one: its last
// commits are replayed as uncommitted changes, in a copy.
import { join } from "node:path";
import { timeProcess } from "../lib/measure.ts";
import { report, section } from "../lib/report.ts";
import { scratch } from "../lib/setup.ts";
import { git, isSource } from "../quality/reflex/history.ts";

const RUNS = 12;
const own = join(import.meta.dirname, "../..");
const cwd = scratch();
const lines = (...args: string[]): string[] => git(cwd, args).toString().trim().split("\n");
git(".", ["clone", "--quiet", "--shared", process.argv[2] ?? own, cwd]);

const changes = lines("rev-list", "--no-merges", "--min-parents=1", "-60", "HEAD")
  .map((id) => ({ id, paths: lines("diff", "--name-only", "--diff-filter=M", `${id}^`, id) }))
  .map(({ id, paths }) => ({ id, paths: paths.filter(isSource) }))
  .filter(({ paths }) => paths.length > 0);

function before(run: number): void {
  const { id, paths } = changes[run % changes.length]!;
  git(cwd, ["checkout", "--quiet", "--force", `${id}^`]);
  git(cwd, ["checkout", "--quiet", id, "--", ...paths]);
}

section(`History, in ${lines("ls-files").length} files`);
const cli = join(own, "apps/hindbrain/dist/cli.js");
report("hindbrain tests", timeProcess(RUNS, [cli, "tests"], { cwd, before }));
