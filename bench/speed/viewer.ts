// The viewer's canvas, on small and large maps.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createMindmap, editMindmap, type Mindmap, type Operation } from "@x/mindmap";
import { startServer } from "@x/server-kit/client";
import { summarise, time, timeProcess } from "../lib/measure.ts";
import { figure, report, section } from "../lib/report.ts";
import { scratch } from "../lib/setup.ts";
import {
  CLI,
  closeViewer,
  emptyPageMs,
  newPage,
  startViewer,
  store,
  timeOpening,
  viewer,
  WORDS,
} from "../lib/viewer.ts";

const SIZES = [20, 200, 2000, 20_000];

/** Eight children to a node, a file on every second one, and a linked architecture. */
function mapOf(size: number): Mindmap {
  const context = { now: Date.now() };
  const parts = Array.from({ length: 8 }, (_, n) => ({ key: `c${n}`, label: `Module ${n}` }));
  const links = parts
    .slice(1)
    .map(({ key }, n) => ({ from: `c${n >> 1}`, to: key, label: "calls" }));
  const architecture: Operation = { op: "mapArchitecture", nodes: parts, links };
  const created = createMindmap({ title: `Map of ${size}` }, context).map;
  const { map } = editMindmap(created, architecture, context);
  const ids = ["root"];
  for (let n = 0; n < size - 10; n++) {
    const [id, parent, updatedAt] = [`n_${n}`, ids[n >> 3]!, map.updatedAt];
    const label = `Task ${n}: ${WORDS.slice(n % 5, 6 + (n % 7)).join(" ")}`;
    const changes = [{ kind: "fix" as const, symbol: `handle${n}` }];
    const touch = { path: `src/${n}.ts`, action: "modify" as const, changes, timestamp: updatedAt };
    const files = n % 2 ? [touch] : [];
    map.nodes[id] = {
      id,
      type: "task",
      status: "planned",
      parent,
      label,
      files,
      children: [],
      updatedAt,
    };
    map.nodes[parent]!.children.push(id);
    ids.push(id);
  }
  return map;
}

const agent = await startServer(CLI);

for (const size of SIZES) {
  section(`Viewer, ${size} nodes`);
  const file = join(scratch(), "map.json");
  writeFileSync(file, JSON.stringify(mapOf(size)));
  const { id } = await store.importFile(file);
  const url = `${viewer.url}#${id}`;
  report("open the map (floor: an empty page)", await timeOpening(url, ".card"), emptyPageMs);

  const { page, painted, cpuMs } = await newPage();
  await page.goto(url);
  await painted(".card");
  figure("  the page's own CPU time for that", await cpuMs(), "ms");
  const frameMs = (await time(20, () => painted(".card"))).medianMs;
  const reword = async (run: number): Promise<unknown> => {
    const label = `Reworded ${run}.`;
    const called = agent.text("update_node", { mindmapId: id, nodeId: "n_0", label });
    return Promise.all([called, painted(".card-label", label)]);
  };
  report("tool call to changed pixel (floor: one frame)", await time(30, reword), frameMs);

  const cpuBefore = await cpuMs();
  const frames = await page.evaluate<number[]>("pan(240)");
  report("a frame while panning (floor: one frame)", summarise(frames), frameMs);
  figure("  the page's own CPU time for each", ((await cpuMs()) - cpuBefore) / 240, "ms");
  figure("  frames that took over 34 ms, of 240", frames.filter((ms) => ms > 34).length, "");

  const find = async (run: number): Promise<void> => {
    await page.fill("#find", run % 2 ? "handle1" : "nowhere");
    await painted("#find + *", run % 2 ? " found" : "None");
  };
  report("find, to the count of matches", await time(10, find), frameMs);
  await page.fill("#find", "");

  await page.getByRole("button", { name: "History" }).click();
  await painted(".history-bar");
  const stepBack = async (): Promise<void> => {
    await page.keyboard.press("ArrowLeft");
    await painted(".history-bar", "Reworded");
  };
  report("a step back in history", await time(10, stepBack), frameMs);
  await page.close();

  const output = join(scratch(), "map.html");
  report("export as HTML", timeProcess(3, [CLI, "export", id, "--output", output]));
}

section("Viewer");
report("start the viewer, and stop it", await time(5, async () => (await startViewer()).stop()));

await Promise.all([agent.close(), closeViewer()]);
