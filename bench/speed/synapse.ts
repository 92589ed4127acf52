// Every Synapse tool, command and main library call, on small, usual and large maps.
import "../lib/setup.ts";
import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type PlanItem, render, replay, resumeBrief } from "@x/mindmap";
import { MindmapStore, Watchers } from "@x/mindmap/node";
import { type Connection, startServer } from "@x/server-kit/client";
import { sixtyCalls } from "../../apps/synapse-mcp/src/fixtures/sixty-calls.ts";
import { echoFloorMs } from "../lib/echo.ts";
import { cpuPerRunMs, summarise, time, timeProcess } from "../lib/measure.ts";
import { figure, report, section } from "../lib/report.ts";
import { cli, scratch } from "../lib/setup.ts";

const CLI = cli("synapse-mcp");
const floorMs = await echoFloorMs();
const tokens = (text: string): number => Math.ceil(text.length / 4);

/** A server on a new store, and a second way into that store for setting things up. */
async function withServer(
  work: (agent: Connection & { pid: number }, store: MindmapStore) => Promise<void>,
): Promise<void> {
  const store = new MindmapStore({ folder: scratch() });
  const agent = await startServer(CLI, {
    cwd: store.folder,
    env: { SYNAPSE_DATA_DIR: store.folder },
  });
  await work(agent, store);
  await agent.close();
  await store.close();
}

/** Eight children a node, and a touched file on every second node. */
async function buildMap(store: MindmapStore, size: number): Promise<{ id: string; ids: string[] }> {
  const { mindmapId: id } = await store.create(
    { title: `${size} nodes` },
    { projectFolder: store.folder },
  );
  const ids = ["root"];
  for (let at = 1; at < size; at++) {
    const { nodeId } = await store.edit(id, {
      op: "addNode",
      parentId: ids[(at - 1) >> 3]!,
      label: `Step ${at}: build part ${at} of the limiter`,
      status: at === 1 ? "in_progress" : "planned",
      files: at % 2 ? [] : [{ path: `src/part${at}.ts`, summary: "Apply the limit first" }],
    });
    ids.push(nodeId!);
  }
  return { id, ids };
}

function writeSources(root: string, folder: string, count: number, version: number): void {
  for (let at = 0; at < count; at++) {
    const path = join(root, folder, `part${Math.floor(at / 10)}`, `file${at}.ts`);
    const functions = Array.from(
      { length: 12 },
      (_, n) =>
        `export function step${n}(input: number): number {\n  return input + ${n === 5 ? version : at};\n}\n`,
    );
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, functions.join("\n"));
  }
}

function repository(
  tracked: number,
  ignored: number,
): { root: string; git(...args: string[]): void } {
  const root = scratch();
  const git = (...args: string[]): void =>
    void execFileSync("git", args, { cwd: root, maxBuffer: 2 ** 28 });
  writeFileSync(join(root, ".gitignore"), "vendor/\n");
  writeSources(root, "src", tracked, 0);
  writeSources(root, "vendor", ignored, 0);
  git("init", "--quiet");
  git("add", "--all");
  git("-c", "user.name=Bench", "-c", "user.email=bench@example.com", "commit", "-qm", "Start");
  return { root, git };
}

section("Synapse: tokens");
await withServer(async (agent) => {
  figure("tools/list", tokens(JSON.stringify(await agent.client.listTools())), "tokens");
  const { writes, reads } = await sixtyCalls(agent);
  const total = (texts: string[]): number => texts.reduce((sum, text) => sum + tokens(text), 0);
  figure("the 58 writes of a 60-call task", total(writes), "tokens");
  figure("its 2 reads", total(reads), "tokens");
});

for (const size of [20, 2_000, 20_000]) {
  section(`Synapse: a map of ${size.toLocaleString("en-US")} nodes`);
  await withServer(async (agent, store) => {
    const { id: mindmapId, ids } = await buildMap(store, size);
    const some = (run: number): string => ids[1 + ((run * 7919) % (size - 1))]!;
    const tool = async (name: string, runs: number, args: (run: number) => object, note = "") =>
      report(
        name + note,
        await time(runs, (run) => agent.text(name, { mindmapId, ...args(run) })),
        floorMs,
      );

    const map = await store.get(mindmapId);
    const log = await store.entries(mindmapId);
    report("library: resume", await time(10, () => store.resume(mindmapId)));
    report("library: replay", await time(5, () => replay(log)));
    report("library: render text", await time(10, () => render(map, "text")));
    report("library: resumeBrief", await time(10, () => resumeBrief(map)));
    report("library: check", await time(3, () => store.check()));
    const env = { SYNAPSE_DATA_DIR: store.folder };
    for (const command of ["list", "show", "resume", "diff", "history", "export"]) {
      report(`synapse-mcp ${command}`, timeProcess(5, [CLI, command], { env, cwd: store.folder }));
    }
    const file = join(scratch(), "map.json");
    const before = (run: number): void =>
      writeFileSync(file, JSON.stringify({ ...map, id: `mm_${run}` }));
    const elsewhere = { SYNAPSE_DATA_DIR: scratch() };
    report("synapse-mcp import", timeProcess(3, [CLI, "import", file], { env: elsewhere, before }));

    await tool("resume_mindmap", 20, () => ({}));
    await tool("get_plan_summary", 20, () => ({}));
    await tool("get_mindmap", 20, () => ({}));
    for (const format of ["text", "mermaid", "mermaid-flowchart"]) {
      await tool("render_mindmap", 20, () => ({ format }), ` ${format}`);
    }
    const afterWrite = await time(10, async (run) => {
      await agent.text("update_node", { mindmapId, nodeId: some(run), notes: `Note ${run}` });
      await agent.text("get_plan_summary", { mindmapId });
    });
    report("update_node, then get_plan_summary", afterWrite, 2 * floorMs);

    const touch = (run: number): object => ({
      path: `src/new${run}.ts`,
      summary: "Apply the limit before the handler runs",
      changes: [{ kind: "add", symbol: `limit${run}` }],
    });
    const link = (run: number): object => ({ from: some(run), to: some(run + 1), label: `${run}` });
    const concepts = (run: number): object => ({
      nodes: Array.from({ length: 8 }, (_, at) => ({ key: `c${at}`, label: `Part ${at}.${run}` })),
      links: Array.from({ length: 7 }, (_, at) => ({
        from: `c${at}`,
        to: `c${at + 1}`,
        label: "calls",
      })),
    });
    await tool("log_file_touch", 300, touch);
    await tool("update_node", 300, (run) => ({ nodeId: some(run), label: `Step ${run}` }));
    await tool("link_nodes", 300, link);
    await tool("unlink_nodes", 300, link);
    await tool("map_architecture", 100, concepts, " (8 nodes)");
    await tool("update_plan_status", 200, (run) => ({
      nodeId: some(run + 1),
      status: "completed",
    }));
    const added: string[] = [];
    const add = async (run: number): Promise<void> => {
      const { nodes } = await agent.json("add_node", {
        mindmapId,
        parentId: some(run),
        label: "More",
      });
      added.push(...Object.keys(nodes));
    };
    report("add_node", await time(300, add), floorMs);
    await tool("remove_node", 300, (run) => ({ nodeId: added[run] }));
    figure("add_node, server CPU", await cpuPerRunMs(agent.pid, 500, add), "ms");
    const logTouch = (run: number) =>
      agent.text("log_file_touch", { mindmapId, ...touch(run + 1_000) });
    figure("log_file_touch, server CPU", await cpuPerRunMs(agent.pid, 500, logTouch), "ms");
    report(
      "synapse-mcp restore",
      timeProcess(3, (run) => [CLI, "restore", added[run]!, mindmapId], { env }),
    );
    await tool("delete_mindmap", 1, () => ({}));
  });
}

section("Synapse: many maps of 50 nodes");
await withServer(async (agent, store) => {
  const initialPlan: PlanItem[] = Array.from({ length: 49 }, (_, at) => ({ label: `Step ${at}` }));
  const create = () => agent.text("create_mindmap", { title: "Add rate limiting", initialPlan });
  report("create_mindmap", await time(45, create), floorMs);
  for (const count of [50, 500, 5_000]) {
    for (let made = (await store.heads()).size; made < count; made++) {
      await store.create({ title: `Map ${made}`, initialPlan });
    }
    report(
      `list_mindmaps, ${count} maps, first call`,
      await time(1, () => agent.text("list_mindmaps")),
      floorMs,
    );
    report(
      `list_mindmaps, ${count} maps`,
      await time(50, () => agent.text("list_mindmaps")),
      floorMs,
    );
  }
  const page = (run: number) => agent.text("list_mindmaps", { cursor: `${50 * (run + 1)}` });
  report("list_mindmaps, 5000 maps, a page not yet seen", await time(50, page), floorMs);
  figure("list_mindmaps, a page", tokens(await agent.text("list_mindmaps")), "tokens");
});

section("Synapse: 30,000 files, 25,000 of them ignored (floor: git status)");
const { root, git } = repository(5_000, 25_000);
const statusMs = (await time(10, () => git("status", "--porcelain"))).medianMs;
await withServer(async (agent, store) => {
  const initialPlan: PlanItem[] = [{ label: "A", status: "in_progress" }, { label: "B" }];
  const saved = await store.create({ title: "Watched", workspacePath: root, initialPlan });
  const { mindmapId } = saved;
  const starts: number[] = [];
  for (let run = 0; run < 10; run++) {
    const watchers = new Watchers(store, { onError: (error) => assert.ifError(error) });
    starts.push((await time(1, () => watchers.follow(saved))).medianMs);
    await watchers.close();
  }
  report("start watching, first time", summarise(starts.slice(0, 1)));
  report("start watching", summarise(starts));

  let version = 0;
  /** Times `work` alone, each time after `count` files have changed. */
  const afterEdits = async (
    what: string,
    count: number,
    work: (run: number) => Promise<unknown>,
  ) => {
    const samples: number[] = [];
    for (let run = 0; run < 7; run++) {
      writeSources(root, "src", count, ++version);
      samples.push((await time(1, () => work(run))).medianMs);
      // Waits for symbols that a sync put off, so that they are not timed as part of the next run.
      await agent.text("get_plan_summary", { mindmapId });
    }
    report(`${what}, ${count} files changed`, summarise(samples), statusMs);
  };
  const task = (run: number): string => saved.nodes[1 + (run % 2)]!.id;
  const switchTask = (run: number) =>
    agent.text("update_plan_status", {
      mindmapId,
      nodeId: task(run),
      status: "completed",
      nextNodeId: task(run + 1),
    });
  for (const count of [0, 5]) await afterEdits("update_plan_status", count, switchTask);
  for (const count of [0, 5, 50, 500]) {
    await afterEdits("sync_git_status", count, () => agent.text("sync_git_status", { mindmapId }));
  }
  await afterEdits("sync_git_status, then a read with every symbol", 500, async () => {
    await agent.text("sync_git_status", { mindmapId });
    await agent.text("get_plan_summary", { mindmapId });
  });
});
