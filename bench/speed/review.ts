// The viewer's review of a long session, its report, and the list of many sessions.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Operation } from "@x/mindmap";
import { time, timeProcess } from "../lib/measure.ts";
import { figure, report, section } from "../lib/report.ts";
import { scratch } from "../lib/setup.ts";
import {
  CLI,
  closeViewer,
  emptyPageMs,
  folder,
  newPage,
  store,
  timeOpening,
  viewer,
  WORDS,
} from "../lib/viewer.ts";

/** A session as hooks record it: 50 prompts that each change 6 files of a real repository. */
async function recordSession(root: string): Promise<string> {
  const write = (file: number, isChanged: boolean): void => {
    const functions = Array.from({ length: 30 }, (_, n) => {
      const limit = isChanged && n % 6 === file % 6 ? "Math.min(limit, MOST)" : "limit";
      return `export function handle${n}(items: Item[], limit: number): Item[] {\n  // ${WORDS.join(" ")}\n  return items.filter((item) => item.size < ${limit});\n}\n`;
    });
    writeFileSync(join(root, `module-${file}.ts`), functions.join("\n"));
  };
  for (let file = 0; file < 300; file++) write(file, false);
  const identity = ["-c", "user.name=Bench", "-c", "user.email=bench@example.com"];
  for (const args of [["init"], ["add", "."], [...identity, "commit", "-m", "Start"]]) {
    execFileSync("git", args, { cwd: root, stdio: "ignore" });
  }

  const session = { client: "codex", id: root, state: "idle" } as const;
  const { mindmapId } = await store.create({
    title: "Review",
    planless: true,
    workspacePath: root,
    session,
  });
  const hook = (operation: Operation) => store.edit(mindmapId, operation, { actor: "hook" });
  for (let task = 0; task < 50; task++) {
    const prompt = {
      label: WORDS.slice(task % 5).join(" "),
      labelFromPrompt: true,
      status: "in_progress",
    } as const;
    const nodeId = (await hook({ op: "addNode", parentId: "root", ...prompt })).nodeId!;
    for (let file = 6 * task; file < 6 * task + 6; file++) write(file, true);
    for (const outcome of ["failed", "failed", "passed"] as const) {
      await hook({ op: "addRun", nodeId, run: { command: "npm test", kind: "test", outcome } });
    }
    const flag = {
      kind: "test-weakened",
      path: `module-${6 * task}.ts`,
      detail: "A test is skipped.",
    } as const;
    await hook({ op: "setEvidence", nodeId, verdict: "checked", flags: task % 10 ? [] : [flag] });
    await hook({ op: "setStatus", nodeId, status: "completed" });
  }
  await hook({ op: "updateMap", checks: { failing: [], changedFiles: ["module-0.ts"] } });
  return mindmapId;
}

section("Viewer, a review of 50 tasks and 300 files");
const repository = scratch();
const reviewUrl = `${viewer.url}#${await recordSession(repository)}`;
report(
  "open it, to the first diff (floor: an empty page)",
  await timeOpening(reviewUrl, ".line"),
  emptyPageMs,
);
{
  const { page, painted, cpuMs } = await newPage();
  await page.goto(reviewUrl);
  await painted(".line");
  figure("  the page's own CPU time for that", await cpuMs(), "ms");
  const jump = async (run: number): Promise<void> => {
    await page.evaluate(
      `document.querySelectorAll(".outline > .row:not(.outline-file)")[${49 - 4 * run}].click()`,
    );
    await painted(`[id$="module-${6 * (49 - 4 * run) + 1}.ts"] .line`);
  };
  report("jump to a task, to its diff", await time(8, jump));
  await page.close();
}
for (const format of ["markdown", "html"]) {
  report(
    `report, as ${format}`,
    timeProcess(5, [CLI, "report", "--format", format], { cwd: repository }),
  );
}

section("Viewer, 2,000 maps in 40 folders, with 20 files each");
for (let n = 1; n < 2000; n++) {
  const session = { client: "codex", id: `${n}`, state: n % 200 ? "ended" : "working" } as const;
  const workspacePath = join(folder, `project-${n % 40}`);
  const initialPlan = WORDS.slice(0, 5).map((label) => ({ label }));
  const { mindmapId } = await store.create({
    title: `Map ${n}`,
    initialPlan,
    workspacePath,
    session,
  });
  const files = Array.from({ length: 20 }, (_, file) => ({
    path: `src/${(n * 7 + file) % 3000}.ts`,
    symbols: [`parse${n}`],
  }));
  await store.edit(mindmapId, { op: "addNode", parentId: "root", label: "Edit", files });
}
report(
  "open the list (floor: an empty page)",
  await timeOpening(viewer.url, ".session"),
  emptyPageMs,
);
report("open the review beside it", await timeOpening(reviewUrl, ".line"), emptyPageMs);
report(
  "search them for a file",
  await time(10, (run) => store.list({ search: `src/${100 + run}.ts` })),
);

await closeViewer();
