// What a dirty tree costs. Give the path of a large repository, or one of 5,000 files is made.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { MindmapStore } from "@x/mindmap/node";
import { startServer } from "@x/server-kit/client";
import { summarise, time, timeProcess } from "../lib/measure.ts";
import { figure, report, section } from "../lib/report.ts";
import { unseen } from "../lib/sample-code.ts";
import { cli, scratch } from "../lib/setup.ts";

const FAILING =
  " FAIL  cart.test.ts > adds\nAssertionError: expected 1 to be 2\n\n Tests  1 failed (1)";
const initialPlan = [{ label: "A", status: "in_progress" as const }, { label: "B" }];

const root = scratch();
const git = (...args: string[]): string =>
  execFileSync("git", args, { cwd: root, encoding: "utf8", maxBuffer: 2 ** 28 });
const [source] = process.argv.slice(2);
if (source) git("clone", "--quiet", "--shared", source, ".");
else {
  for (let file = 0; file < 5000; file++) {
    mkdirSync(join(root, `src/part${file % 100}`), { recursive: true });
    writeFileSync(join(root, `src/part${file % 100}/file${file}.ts`), unseen(file, 150));
  }
  git("init", "--quiet");
  git("add", "--all");
  git(
    "-c",
    "user.name=B",
    "-c",
    "user.email=b@example.com",
    "-c",
    "gc.auto=0",
    "commit",
    "-qm",
    "Start",
  );
}
const sources = git("ls-files", "-z", "*.rb", "*.ts", "*.py", "*.go").split("\0").filter(Boolean);
// git rereads any file that is as new as its index.
await sleep(1100);
git("status");

async function serverOnNewMap() {
  const folder = scratch();
  const agent = await startServer(cli("synapse-mcp"), {
    cwd: root,
    env: { SYNAPSE_DATA_DIR: folder },
  });
  const { id, nodes } = await agent.json("create_mindmap", {
    title: "Work",
    workspacePath: root,
    initialPlan,
  });
  const tasks = Object.keys(nodes).filter((nodeId) => nodeId !== "root");
  const switchTask = (run: number) =>
    agent.text("update_plan_status", {
      mindmapId: id,
      nodeId: tasks[run % 2],
      status: "completed",
      nextNodeId: tasks[(run + 1) % 2],
    });
  const peakMb = (): number =>
    Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${agent.pid}/status`, "utf8"))![1]) / 1024;
  return { agent, mindmapId: id, switchTask, peakMb };
}

async function measureTree(title: string): Promise<void> {
  section(`Diffs: ${title} (floor: git status)`);
  const statusMs = (await time(7, () => git("status", "--porcelain", "-uall"))).medianMs;
  const edit = (run: number): void => appendFileSync(join(root, sources[0]!), `edit_${run}\n`);

  const store = new MindmapStore({ folder: scratch() });
  const { mindmapId } = await store.create({ title: "Work", workspacePath: root, initialPlan });
  const watched = await time(20, (run) => {
    edit(run);
    return store.sync(mindmapId, { background: true });
  });
  report("one watched edit", watched, statusMs);
  await store.close();

  const home = scratch();
  const input = (run: number): string =>
    JSON.stringify({
      session_id: "bench",
      cwd: root,
      tool_use_id: `call-${run}`,
      hook_event_name: "PostToolUseFailure",
      tool_name: "Bash",
      tool_input: { command: "npm test" },
      error: `Exit code 1\n${FAILING}`,
    });
  const hook = [cli("hindbrain"), "hook", "--client", "claude-code"];
  const options = { cwd: root, env: { HOME: home }, input, before: edit };
  report(
    "a failing run's hook, the first",
    timeProcess(1, hook, { ...options, input: input(-1) }),
    statusMs,
  );
  report("a failing run's hook", timeProcess(7, hook, options), statusMs);
  const stored = execFileSync("du", ["-sk", home], { encoding: "utf8" });
  figure("stored by those hooks", Number.parseInt(stored, 10) / 1024, "MB");

  const server = await serverOnNewMap();
  for (let run = 0; run < 6; run++) {
    edit(run);
    await server.switchTask(run);
  }
  figure("the server's peak memory, over 6 tasks", server.peakMb(), "MB");
  await server.agent.text("sync_git_status", { mindmapId: server.mindmapId });
  await server.agent.text("get_plan_summary", { mindmapId: server.mindmapId });
  figure("the same after a sync, which lists what was there before", server.peakMb(), "MB");
  await server.agent.close();
  git("checkout", "--quiet", ".");
}

await measureTree("a clean tree");

section("Diffs: a formatter indents 400 files anew");
const samples: number[] = [];
for (let run = 0; run < 3; run++) {
  const { agent, switchTask } = await serverOnNewMap();
  const step = Math.floor(sources.length / 400);
  for (const path of sources.filter((_, at) => at % step === run).slice(0, 400)) {
    const text = readFileSync(join(root, path), "utf8");
    writeFileSync(join(root, path), text.replace(/^ +/gm, "$&$&"));
  }
  samples.push((await time(1, () => switchTask(0))).medianMs);
  await agent.close();
  git("checkout", "--quiet", ".");
}
report("a task switch", summarise(samples));

let bytes = 0;
for (let file = 0; file < 5000; file++) {
  const path = sources[file % sources.length]!;
  const copy = join(root, `copies/${Math.floor(file / sources.length)}`, path);
  mkdirSync(dirname(copy), { recursive: true });
  cpSync(join(root, path), copy);
  appendFileSync(copy, `copy_${file}\n`);
  bytes += statSync(copy).size;
}
await sleep(1100);
git("status");
await measureTree(`5,000 untracked files of ${Math.round(bytes / 2 ** 20)} MB`);
