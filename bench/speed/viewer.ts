// The viewer in Chromium, without a GPU. A wait ends once the browser has painted the change.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createMindmap, editMindmap, type Mindmap, type Operation } from "@x/mindmap";
import { MindmapStore } from "@x/mindmap/node";
import { startServer } from "@x/server-kit/client";
import { findChromium, launchChromium, NO_CHROMIUM } from "@x/testing/chromium";
import { summarise, type Timing, time, timeProcess } from "../lib/measure.ts";
import { figure, report, section } from "../lib/report.ts";
import { cli, scratch } from "../lib/setup.ts";

const CLI = cli("synapse-mcp");
const SIZES = [20, 200, 2000, 20_000];
const WORDS = "move the old billing handler behind a small interface and test its retries".split(
  " ",
);

if (!findChromium()) {
  console.log(`Skipping the viewer. ${NO_CHROMIUM}`);
  process.exit();
}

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

const folder = scratch();
process.env.SYNAPSE_DATA_DIR = folder;
const store = new MindmapStore({ folder });
const agent = await startServer(CLI);
const browser = await launchChromium();

async function startViewer(): Promise<{ url: string; stop(): Promise<unknown> }> {
  const child = spawn(process.execPath, [CLI, "viewer", "--port", "0"]);
  process.on("exit", () => child.kill());
  const [printed] = await once(child.stdout, "data");
  const stop = (): Promise<unknown> => {
    child.kill();
    return once(child, "close");
  };
  return { url: `${printed}`.trim(), stop };
}

// The page's part is written as text, because this file is compiled for Node.
const IN_PAGE = `
  const frame = () => new Promise(requestAnimationFrame);
  // A message posted during a frame's callbacks arrives after that frame is painted.
  const afterPaint = () => new Promise((onmessage) => {
    const { port1, port2 } = new MessageChannel();
    Object.assign(port1, { onmessage });
    port2.postMessage(0);
  });
  window.painted = async (selector, text = "") => {
    do await frame();
    while (![...document.querySelectorAll(selector)].some((e) => e.textContent.includes(text)));
    await afterPaint();
  };
  window.pan = async (frames) => {
    const pane = document.querySelector(".react-flow__pane");
    const times = [];
    const places = new Set();
    for (let count = 0; count <= frames; count++) {
      const deltaY = count % 120 < 60 ? 30 : -30;
      pane.dispatchEvent(new WheelEvent("wheel", { deltaY, bubbles: true, cancelable: true }));
      times.push(await frame());
      places.add(document.querySelector(".react-flow__viewport").style.transform);
    }
    if (places.size < 30) throw new Error("The map did not pan.");
    return times.slice(1).map((time, index) => time - times[index]);
  };`;

async function newPage() {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(IN_PAGE);
  const painted = (selector: string, text?: string): Promise<unknown> =>
    page.evaluate(`painted(...${JSON.stringify([selector, text ?? ""])})`);
  return { page, painted };
}

/** From the request to the first painted card, each time with an empty cache. */
async function timeOpening(url: string, selector: string): Promise<Timing> {
  const samples: number[] = [];
  for (let run = 0; run < 5; run++) {
    const { page, painted } = await newPage();
    const start = performance.now();
    await page.goto(url, { waitUntil: "commit" });
    await painted(selector);
    samples.push(performance.now() - start);
    await page.close();
  }
  return summarise(samples);
}

const viewer = await startViewer();
const emptyPageMs = (await timeOpening("data:text/html,<p>", "p")).medianMs;

for (const size of SIZES) {
  section(`Viewer, ${size} nodes`);
  const file = join(scratch(), "map.json");
  writeFileSync(file, JSON.stringify(mapOf(size)));
  const { id } = await store.importFile(file);
  const url = `${viewer.url}#${id}`;
  report("open the map (floor: an empty page)", await timeOpening(url, ".card"), emptyPageMs);

  const { page, painted } = await newPage();
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const cpuMs = async (): Promise<number> => {
    const { metrics } = await devTools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration")!.value;
  };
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

section("Viewer, 500 maps");
for (let n = SIZES.length; n < 500; n++) {
  await store.create({ title: `Map ${n}`, initialPlan: WORDS.map((label) => ({ label })) });
}
report("open the page (floor: an empty page)", await timeOpening(viewer.url, ".card"), emptyPageMs);
report("start the viewer, and stop it", await time(5, async () => (await startViewer()).stop()));

await Promise.all([viewer.stop(), browser.close(), agent.close(), store.close()]);
