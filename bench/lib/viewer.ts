// The viewer in Chromium, without a GPU. A wait ends once the browser has painted the change.
// Importing this starts both, on a scratch store.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { MindmapStore } from "@x/mindmap/node";
import { findChromium, launchChromium, NO_CHROMIUM } from "@x/testing/chromium";
import { summarise, type Timing } from "./measure.ts";
import { cli, scratch } from "./setup.ts";

export const CLI = cli("synapse-mcp");
export const WORDS =
  "move the old billing handler behind a small interface and test its retries".split(" ");

if (!findChromium()) {
  console.log(`Skipping the viewer. ${NO_CHROMIUM}`);
  process.exit();
}

export const folder = scratch();
process.env.SYNAPSE_DATA_DIR = folder;
export const store = new MindmapStore({ folder });
const browser = await launchChromium();

export async function startViewer(): Promise<{ url: string; stop(): Promise<unknown> }> {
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

export async function newPage() {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(IN_PAGE);
  const painted = (selector: string, text?: string): Promise<unknown> =>
    page.evaluate(`painted(...${JSON.stringify([selector, text ?? ""])})`);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const cpuMs = async (): Promise<number> => {
    const { metrics } = await devTools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration")!.value;
  };
  return { page, painted, cpuMs };
}

/** From the request to the first painted card, each time with an empty cache. */
export async function timeOpening(url: string, selector: string): Promise<Timing> {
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

export const viewer = await startViewer();
export const emptyPageMs = (await timeOpening("data:text/html,<p>", "p")).medianMs;

export async function closeViewer(): Promise<void> {
  await Promise.all([viewer.stop(), browser.close(), store.close()]);
}
