import { writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { connectHttp, connectStdio } from "@x/server-kit/testing";
import { runCli, scratchFolder, writeAtOnce, writeUntilKilled } from "@x/testing";
import { describe, expect, test } from "vitest";

const CLI = join(import.meta.dirname, "../dist/cli.js");

test("serves over stdio, expands ~, and shares its state with the commands", async () => {
  const server = await connectStdio(CLI, { args: ["--state", "~/.config/agent/state.json"] });
  expect(server.client.getServerVersion().name).toBe("synapsen");
  await server.text("state_event", { event: "praise" });
  const state = join(homedir(), ".config/agent/state.json");
  await runCli(CLI, ["event", "criticism", "--state", state]);
  expect(await server.text("state_why")).toContain("criticism");
  await server.close();
  expect((await runCli(CLI, ["why", "--state", state])).stdout).toMatch(
    /criticism.*praise|praise.*criticism/,
  );
});

test("serves over HTTP", async () => {
  const server = await connectHttp(CLI, { args: ["--profile", "focus"] });
  expect((await server.json("state_event", { event: "blocked" })).hormones).toEqual({
    drive: 47,
    strain: 30,
  });
});

test("answers bad JSON, an empty batch and ping, and carries on", async () => {
  const hello = {
    protocolVersion: "2024-11-05",
    capabilities: {},
    clientInfo: { name: "test", version: "1" },
  };
  const request = (id, method, params) => JSON.stringify({ jsonrpc: "2.0", id, method, params });
  const input = [request(1, "initialize", hello), "{bad", "[]", request(2, "ping"), ""].join("\n");
  const { code, stdout } = await runCli(CLI, ["mcp"], { input });
  const replies = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(replies.flatMap(({ error }) => error?.code ?? [])).toEqual([-32700, -32600]);
  expect(replies.find(({ id }) => id === 1).result.protocolVersion).toBe("2024-11-05");
  expect([code, replies.find(({ id }) => id === 2).result]).toEqual([0, {}]);
});

describe.each(["state.db", "state.json"])("with %s", (file) => {
  /** A profile whose one level counts the events. */
  function counter() {
    const folder = scratchFolder();
    const profile = join(folder, "counter.json");
    const hormones = { count: { baseline: 0, decay: 1e-9, ceiling: 1e5 } };
    writeFileSync(
      profile,
      JSON.stringify({ name: "counter", hormones, events: { tick: { count: 1 } } }),
    );
    const args = ["--profile", profile, "--state", join(folder, file)];
    const start = async () => {
      const { pid, text } = await connectStdio(CLI, { args });
      return { pid, write: (context) => text("state_event", { event: "tick", context }) };
    };
    const counts = async () => {
      const server = await connectStdio(CLI, { args });
      return [
        (await server.json("state_read")).hormones.count,
        (await server.json("state_history")).occurrences,
      ];
    };
    return { start, counts };
  }

  test("four servers that write at once lose nothing", async () => {
    const { start, counts } = counter();
    await writeAtOnce(await Promise.all([start(), start(), start(), start()]), 200);
    expect(await counts()).toEqual([800, 800]);
  });

  test("kill -9 in mid-write loses nothing that was acknowledged", async () => {
    const { start, counts } = counter();
    const rounds = 8;
    const { length: acknowledged } = await writeUntilKilled(start, rounds);
    const [level, journalled] = await counts();
    for (const count of [level, journalled]) {
      expect(count).toBeGreaterThanOrEqual(acknowledged);
      expect(count).toBeLessThanOrEqual(acknowledged + rounds);
    }
    if (file === "state.db") expect(journalled).toBe(level);
  });
});
