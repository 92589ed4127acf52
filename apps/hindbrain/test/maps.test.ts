import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { MindmapStore } from "@x/mindmap/node";
import { runCli, scratchFolder, scratchRepo } from "@x/testing";
import { expect, onTestFinished, test } from "vitest";
import { CLI } from "./agents.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

/** Two projects, and a way to give either a map of some age. */
function projects() {
  const env = { SYNAPSE_DATA_DIR: join(scratchFolder(), "data") };
  const [ours, theirs] = ["a.ts", "b.ts"].map((name) => scratchRepo({ [name]: name }).root);
  const mapOf = async (workspacePath, title, daysAgo) => {
    const now = () => Date.now() - daysAgo * DAY_MS;
    const store = new MindmapStore({ folder: env.SYNAPSE_DATA_DIR, now });
    const { mindmapId } = await store.create({ title, workspacePath });
    await store.close();
    return mindmapId;
  };
  return {
    env,
    ours,
    theirs,
    mapOf,
    hindbrain: (...args) => runCli(CLI, args, { env, cwd: ours }),
  };
}

test("open starts on this project's latest map, and never on another project's", async () => {
  const { env, ours, theirs, mapOf } = projects();
  const opened = async () => {
    const args = [CLI, "open", "--no-browser", "--port", "0"];
    const child = spawn(process.execPath, args, { cwd: ours, env: { ...process.env, ...env } });
    onTestFinished(() => void child.kill());
    return new URL(`${(await once(child.stdout, "data"))[0]}`);
  };
  await mapOf(theirs, "Newest", 0);
  const first = await opened();
  expect([first.hash, first.searchParams.get("project")]).toEqual(["", ours]);

  await mapOf(ours, "Older", 3);
  const latest = await mapOf(ours, "Latest", 2);
  const url = await opened();
  expect(url.hash).toBe(`#${latest}`);
  expect(await (await fetch(url)).text()).toContain('id="app"');
});

test("prune removes only old maps, and only when it is told to", async () => {
  const { ours, theirs, mapOf, hindbrain } = projects();
  const ids = [await mapOf(ours, "Ours, old", 100), await mapOf(theirs, "Theirs, old", 200)];
  await mapOf(ours, "Recent", 10);
  const pruned = async (...args) =>
    JSON.parse((await hindbrain("prune", "--json", ...args)).stdout);

  expect(await hindbrain("prune")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Nothing was removed"),
    stderr: expect.stringMatching(/2 maps of 3 .* 90 days:\n.*Ours, old\n.*Theirs, old/),
  });
  expect(await pruned("--yes", "--dry-run", "--older-than", "5")).toMatchObject({
    maps: { length: 3 },
    removed: [],
  });
  expect((await pruned("--yes", "--project")).removed).toEqual([ids[0]]);
  expect((await pruned("--yes")).removed).toEqual([ids[1]]);
  expect((await hindbrain("synapse", "list")).stdout).toContain("Recent");
  expect((await hindbrain("status")).stdout).toMatch(/On disk: .*maps \d{3} kB/);
  expect((await hindbrain("prune", "--older-than", "soon")).code).toBe(2);
});
