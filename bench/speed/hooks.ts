// Each hook as a whole process, and hindbrain's own commands, in a small and a large project.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findProject, openReflexStore } from "@x/flylsh/node";
import { MindmapStore } from "@x/mindmap/node";
import { timeProcess } from "../lib/measure.ts";
import { report, section } from "../lib/report.ts";
import { lessonLines, mend, unseen } from "../lib/sample-code.ts";
import { cli, scratch } from "../lib/setup.ts";

const RUNS = 21;
const FAILING =
  " FAIL  cart.test.ts > adds\nAssertionError: expected 1 to be 2\n\n Tests  1 failed (1)";
const PASSING = " Tests  1 passed (1)";

async function createProject(
  files: number,
  lessons: number,
  nodes: number,
): Promise<{ root: string; home: string }> {
  const [root, home] = [scratch(), scratch()];
  for (let file = 0; file < files; file++) {
    mkdirSync(join(root, `src/part${file % 100}`), { recursive: true });
    writeFileSync(join(root, `src/part${file % 100}/file${file}.ts`), unseen(file, 30));
  }
  writeFileSync(join(root, "src/edited.ts"), unseen(1, 300));
  // git rereads any file that is as new as its index.
  await sleep(1100);
  const identity = [
    "-c",
    "user.name=Bench",
    "-c",
    "user.email=bench@example.com",
    "-c",
    "gc.auto=0",
  ];
  for (const args of [["init"], ["add", "."], [...identity, "commit", "-qm", "Start"]]) {
    execFileSync("git", args, { cwd: root, stdio: "ignore" });
  }

  const reflex = await openReflexStore({ folder: join(home, ".calyx") });
  await reflex.project(findProject(root)).import(lessonLines(0, lessons));
  await reflex.close();
  const maps = new MindmapStore({ folder: join(home, ".synapse/data") });
  await maps.create({
    title: "Work",
    workspacePath: root,
    initialPlan: [{ label: "Start", status: "in_progress" }],
  });
  const { id } = (await maps.current(root))!;
  for (let node = 2; node < nodes; node++)
    await maps.edit(id, { op: "addNode", parentId: "root", label: `Step ${node}` });
  await maps.close();
  return { root, home };
}

for (const [files, lessons, nodes] of [
  [100, 100, 20],
  [10_000, 10_000, 2000],
] as const) {
  section(`Hooks: ${files} files, ${lessons} lessons, a map of ${nodes} nodes`);
  const { root, home } = await createProject(files, lessons, nodes);
  const where = { cwd: root, env: { HOME: home } };
  const args = [cli("hindbrain"), "hook", "--client", "claude-code"];
  const file = join(root, "src/edited.ts");
  const original = readFileSync(file, "utf8");
  let calls = 0;
  const payload = (name: string, fields: object): string =>
    JSON.stringify({
      hook_event_name: name,
      session_id: "bench",
      cwd: root,
      tool_use_id: `call${calls++}`,
      ...fields,
    });
  const shell = (command: string, stdout: string): string =>
    payload("PostToolUse", {
      tool_name: "Bash",
      tool_input: { command },
      tool_response: { stdout },
    });
  const write = (name: string, run: number): string =>
    payload(name, {
      tool_name: "Write",
      tool_input: { file_path: file, content: mend(original, run) },
      tool_response: { originalFile: original },
    });
  const hook = (
    what: string,
    input: (run: number) => string,
    before?: (run: number) => void,
  ): void => report(what, timeProcess(RUNS, args, { ...where, input, before }));
  const send = (input: string): unknown =>
    execFileSync(process.execPath, args, { env: { ...process.env, ...where.env }, input });
  const fail = (run: number): void => {
    writeFileSync(file, original);
    send(shell(`npm test ${run}`, FAILING));
    writeFileSync(file, mend(original, run));
  };

  hook("an ordinary shell command", () => shell("ls src", "part1\npart2"));
  hook("a prompt", () => payload("UserPromptSubmit", { prompt: "Go on" }));
  hook("before an edit to a 300-line file", (run) => write("PreToolUse", run));
  const makeEdit = (run: number): void => writeFileSync(file, mend(original, run));
  hook(
    "after an edit that was checked before",
    (run) => write("PostToolUse", run),
    (run) => {
      writeFileSync(file, original);
      send(write("PreToolUse", run));
      // The next payload is about the same call.
      calls--;
      makeEdit(run);
    },
  );
  hook("after an edit that was not", (run) => write("PostToolUse", run), makeEdit);
  hook("a failing test run", () => shell("npm test", FAILING));
  hook("a passing run", () => shell("npm test other", PASSING));
  hook("a passing run that teaches a fix", (run) => shell(`npm test ${run}`, PASSING), fail);
  hook("after compaction", () => payload("SessionStart", { source: "compact" }));
  for (const command of [
    "--help",
    "run -- true",
    "status",
    "install --dry-run --client claude-code",
  ]) {
    report(
      `hindbrain ${command}`,
      timeProcess(5, [cli("hindbrain"), ...command.split(" ")], where),
    );
  }
  const errors = join(home, ".hindbrain/errors.log");
  if (existsSync(errors)) throw new Error(readFileSync(errors, "utf8"));
}
