// What the committed file of lessons costs its writer and its readers.
import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProject, openReflexStore } from "@x/flylsh/node";
import { time, timeProcess } from "../lib/measure.ts";
import { report, section } from "../lib/report.ts";
import { lessonLines, unseen } from "../lib/sample-code.ts";
import { cli, scratch } from "../lib/setup.ts";

const repo = scratch();
execFileSync("git", ["init", "--quiet"], { cwd: repo });
writeFileSync(join(repo, "a.js"), unseen(0, 10));
const command = (folder: string, args: string[], runs: number) =>
  timeProcess(runs, [cli("calyx-mcp"), ...args], { cwd: repo, env: { CALYX_STORAGE_DIR: folder } });

for (const size of [0, 100, 2000]) {
  section(`A committed file of ${size.toLocaleString("en-US")} lessons`);
  rmSync(join(repo, ".hindbrain"), { recursive: true, force: true });
  const [author, colleague] = await Promise.all([
    openReflexStore({ folder: scratch() }),
    openReflexStore({ folder: scratch() }),
  ]);
  const own = author.project(findProject(repo));
  await own.import(lessonLines(0, size));
  report("share", await time(1, () => own.share({ confirm: () => true })));
  report("calyx-mcp share, nothing new", command(author.folder, ["share"], 3));
  report("a fresh process checks 10 lines", command(colleague.folder, ["check", "a.js"], 7));
  const memory = colleague.project(findProject(repo));
  report("a running one", await time(1000, (run) => memory.check(unseen(run, 10))));
  await Promise.all([author.close(), colleague.close()]);
}
