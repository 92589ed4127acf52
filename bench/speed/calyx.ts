import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { codeTag, FlyIndex, judgeFix } from "@x/flylsh";
import { findProject, openReflexStore } from "@x/flylsh/node";
import { startServer } from "@x/server-kit/client";
import { echoFloorMs } from "../lib/echo.ts";
import { cpuPerRunMs, residentMb, time, timeProcess } from "../lib/measure.ts";
import { figure, report, section } from "../lib/report.ts";
import { bug, lessonLines, lines, mend, unseen } from "../lib/sample-code.ts";
import { cli, scratch } from "../lib/setup.ts";

const CLI = cli("calyx-mcp");
const SIZES = [1, 500, 10_000, 20_000, 100_000];

const repo = scratch();
const git = (args: string[], input?: string) => execFileSync("git", args, { cwd: repo, input });
git(["init", "--quiet", "--initial-branch=main"]);
const folder = scratch();
const env = { CALYX_STORAGE_DIR: folder };
const store = await openReflexStore({ folder });
const memory = store.project(findProject(repo));
const floorMs = await echoFloorMs();
const command = (what: string, args: string[], runs = 9, input?: string) =>
  report(what, timeProcess(runs, [CLI, ...args], { cwd: repo, env, input, okCodes: [0, 1] }));

let taught = 0;
let told = 0;
for (const size of SIZES) {
  for (; taught < size; taught = Math.min(size, taught + 10_000)) {
    await memory.import(lessonLines(taught, Math.min(10_000, size - taught)));
  }
  section(`Calyx: ${size.toLocaleString("en-US")} lessons`);
  const file = (run: number) => lines((run * 997) % 150_000, 1000);
  report("check, 10 new lines", await time(3000, (run) => memory.check(unseen(run, 10))));
  report(
    "check, 10 lines of a known bug",
    await time(2000, (run) => memory.check(bug((run * 7) % size))),
  );
  report("check, 1,000 new lines", await time(100, (run) => memory.check(unseen(run, 1000))));
  report(
    "check, 1,000 lines that the lessons were cut from",
    await time(30, (run) => memory.check(file(run))),
  );
  const edit = (run: number) => ({
    path: "a.js",
    before: unseen(run, 1000),
    after: mend(unseen(run, 1000), run),
  });
  report(
    "checkChange, one edit in 1,000 lines",
    await time(300, (run) => memory.checkChange(edit(run))),
  );
  const undo = (run: number) => {
    const after = bug((run * 7) % size);
    return { path: "a.js", before: mend(after, (run * 7) % size), after };
  };
  report("checkChange, an undone fix", await time(300, (run) => memory.checkChange(undo(run))));
  if (size > 20_000) {
    report("remember, 10 lines and their fix", await time(300, () => memory.remember(failure())));
    continue;
  }

  const server = await startServer(CLI, { cwd: repo, env });
  const check = (run: number) => server.text("check_code_reflex", { code: unseen(run, 10) });
  report("check_code_reflex, 10 new lines", await time(3000, check), floorMs);
  figure("  server CPU", await cpuPerRunMs(server.pid, 1000, check), "ms");
  const known = (run: number) => server.text("check_code_reflex", { code: bug((run * 7) % size) });
  report("check_code_reflex, a known bug", await time(1000, known), floorMs);
  const query = (run: number) =>
    server.text("query_associative_memory", { query_code: unseen(run, 10) });
  report("query_associative_memory", await time(500, query), floorMs);
  report(
    "inspect_memory_state",
    await time(200, () => server.text("inspect_memory_state")),
    floorMs,
  );
  const remember = () => {
    const { code, outcome, fix } = failure();
    return server.text("remember_code_outcome", { code, outcome, fix });
  };
  if (size > 1) report("remember_code_outcome, with its fix", await time(100, remember), floorMs);
  figure("server memory", residentMb(server.pid), "MB");
  await server.close();
  if (size === 10_000) await measureCommands();
}

function failure() {
  const code = `function attempt${told}(input) {\n${unseen(5000 + told++, 9)}}\n`;
  return {
    code,
    outcome: "failure" as const,
    fix: code.replace("\n", "\n  if (!input) return;\n"),
  };
}

async function measureCommands(): Promise<void> {
  const before = unseen(0, 1000);
  const change = JSON.stringify({ path: "a.js", before, after: mend(before, 0) });
  const script = `
    import { readFileSync } from "node:fs";
    import { findProject, openReflexStore } from ${JSON.stringify(import.meta.resolve("@x/flylsh/node"))};
    const store = await openReflexStore({ folder: process.env.CALYX_STORAGE_DIR });
    await store.project(findProject(".")).checkChange(JSON.parse(readFileSync(0, "utf8")));`;
  const hook = join(scratch(), "hook.mjs");
  writeFileSync(hook, script);
  report(
    "a fresh process checks one edit",
    timeProcess(21, [hook], { cwd: repo, env, input: change }),
  );

  writeFileSync(join(repo, "a.js"), before);
  writeFileSync(join(repo, "large.js"), unseen(0, 10_000));
  git(["add", "a.js"]);
  const { id } = (await memory.list({ limit: 1 })).entries[0]!;
  const exported = join(scratch(), "lessons.jsonl");
  command("calyx-mcp check, 10 lines on stdin", ["check", "-"], 15, unseen(0, 10));
  command("calyx-mcp check, 1,000 lines", ["check", "a.js"]);
  command("calyx-mcp check, 10,000 lines", ["check", "large.js"], 5);
  command("calyx-mcp check --staged", ["check", "--staged"]);
  command("calyx-mcp query", ["query", "a.js"], 5);
  for (const args of [["lessons"], ["lessons", "scanner"], ["stats"], ["init"]])
    command(`calyx-mcp ${args.join(" ")}`, args, 5);
  command("calyx-mcp show", ["show", id], 5);
  command("calyx-mcp dismiss", ["dismiss", id, "--undo"], 5);
  command("calyx-mcp export", ["export", exported], 1);
  command("calyx-mcp import, all known", ["import", exported], 1);
  command("calyx-mcp forget", ["forget", id], 1);
  command("calyx-mcp reset", ["reset", "--yes"], 1);
  command("calyx-mcp restore", ["restore"], 1);
}

section("Calyx: without a store");
const index = new FlyIndex();
report(
  "codeTag and FlyIndex.add, 10 lines",
  await time(10_000, (run) => index.add(run, codeTag(bug(run)))),
);
const tag = codeTag(bug(5));
report("FlyIndex.nearest, 11,000 tags", await time(2000, () => index.nearest(tag)));
const pair = (run: number) => ({
  path: "a.js",
  failing: unseen(run, 1000),
  fixed: mend(unseen(run, 1000), run),
  error: "",
});
report("judgeFix, 1,000 lines", await time(300, (run) => judgeFix(pair(run))));

section("Calyx: learning");
const taughtByTests = store.project({ id: "another" });
report("learnFix, 1,000 lines", await time(100, (run) => taughtByTests.learnFix(pair(run))));
await store.close();

// 100 files of 600 lines. Each commit changes one place, and every fifth is a fix.
const files = Array.from({ length: 100 }, (_, at) => lines(at * 600, 600));
const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`;
const commits = Array.from({ length: 5000 }, (_, commit) => {
  const at = (commit * 37) % 99;
  const cut = (commit * 7919) % (files[at]!.length - 2000);
  files[at] =
    files[at]!.slice(0, cut) +
    mend(files[at]!.slice(cut, cut + 1000), commit) +
    files[at]!.slice(cut + 1000);
  const changed = commit === 0 ? [...files.keys()] : [at];
  return (
    `commit refs/heads/main\ncommitter A <a@example.com> ${1e9 + commit} +0000\n` +
    data(commit % 5 === 0 ? `Fix case ${commit}` : `Add option ${commit}`) +
    changed
      .map((number) => `M 100644 inline src/part${number}.js\n${data(files[number]!)}`)
      .join("")
  );
});
git(["fast-import", "--quiet"], commits.join(""));

env.CALYX_STORAGE_DIR = scratch();
command("calyx-mcp learn, 5,000 commits", ["learn"], 1);
command("calyx-mcp learn, nothing new", ["learn"], 5);
