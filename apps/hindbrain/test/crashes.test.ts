// Several processes share one home, and are killed at random moments.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "@x/server-kit/client";
import { runCli } from "@x/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CLI, shop } from "./agents.ts";

const KILLS = 200;
const HOOK = ["hook", "--client", "claude-code"];

/** Makes workers that write with a new label each time, and list the labels that were acknowledged. */
function killing(project) {
  const env = { ...process.env, ...project.where.env };
  const delays = fc.sample(fc.integer({ min: 0, max: 1000 }), { numRuns: 997, unbiased: true });
  let [kills, turns] = [0, 0];
  const nextShare = () => delays[turns++ % delays.length] / 1000;

  const server = (args, list, write) => async () => {
    const connection = await startServer(CLI, { args, ...project.where });
    let isKilled = false;
    void sleep(nextShare() * 250).then(() => {
      isKilled = process.kill(connection.pid, "SIGKILL");
    });
    for (;;) {
      const label = `write${turns++}x`;
      const reply = await write(connection, label).catch((error) => {
        if (!isKilled) throw error;
      });
      if (!reply) break;
      expect(reply).toMatchObject({ isError: false });
      list.push(label);
      await sleep(5);
    }
    kills++;
  };

  // Each is killed somewhere in twice its usual life, so about half are.
  const command = (args, list, inputOf) => {
    let usualMs = 1000;
    return async () => {
      const label = `write${turns++}x`;
      const started = performance.now();
      const child = spawn(process.execPath, [CLI, ...args], {
        cwd: project.root,
        env,
        stdio: ["pipe", "ignore", "inherit"],
      });
      child.stdin.on("error", () => {}).end(inputOf(label));
      const killer = setTimeout(() => child.kill("SIGKILL"), nextShare() * 2 * usualMs);
      const [code, signal] = await once(child, "close");
      clearTimeout(killer);
      if (signal) {
        kills++;
        usualMs *= 1.1;
      } else {
        expect(code).toBe(0);
        list.push(label);
        usualMs = performance.now() - started;
      }
    };
  };

  const runUntil = (enough, workers) =>
    Promise.all(
      workers.map(async (work) => {
        while (kills < enough) await work();
      }),
    );
  return { server, command, runUntil };
}

const missing = (labels, { stdout }) => labels.filter((label) => !stdout.includes(label));

async function expectSound(project) {
  expect(existsSync(join(project.home, ".hindbrain/errors.log"))).toBe(false);
  expect(await project.json("status")).toMatchObject({ ok: true });
}

test(`nothing acknowledged is lost in ${KILLS} kills`, { timeout: 600_000 }, async () => {
  const project = shop();
  const setup = await startServer(CLI, { args: ["synapse"], ...project.where });
  const initialPlan = [{ label: "Work", status: "in_progress" }];
  const { id: mindmapId } = await setup.json("create_mindmap", { title: "Shared", initialPlan });
  await setup.close();

  const acknowledged = { lessons: [], map: [], events: [] };
  const { server, command, runUntil } = killing(project);
  const payload = (label, fields) =>
    JSON.stringify({
      hook_event_name: "PostToolUse",
      session_id: "s",
      cwd: project.root,
      tool_use_id: label,
      ...fields,
    });
  const workers = [
    server(["calyx"], acknowledged.lessons, ({ call }, label) =>
      call("remember_code_outcome", { code: `${label}(1)`, outcome: "failure" }),
    ),
    server(["synapse"], acknowledged.map, ({ call }, label) =>
      call("add_node", { mindmapId, parentId: "root", label }),
    ),
    server(["synapse"], acknowledged.map, ({ call }, label) =>
      call("log_file_touch", { mindmapId, path: `${label}.ts` }),
    ),
    server(["synapsen", "--profile", "coding"], acknowledged.events, ({ call }) =>
      call("state_event", { event: "task_success" }),
    ),
    command(["calyx", "import", "-"], acknowledged.lessons, (label) =>
      JSON.stringify({
        type: "lesson",
        failing: `${label}(a <= b);`,
        fixed: `${label}(a < b);`,
        error: label,
      }),
    ),
    command(
      ["synapsen", "--profile", "coding", "event", "task_success"],
      acknowledged.events,
      () => "",
    ),
    command(HOOK, acknowledged.map, (label) =>
      payload(label, {
        tool_name: "Write",
        tool_input: { file_path: join(project.root, `${label}.ts`), content: "" },
        tool_response: {},
      }),
    ),
    command(HOOK, acknowledged.events, (label) =>
      payload(label, {
        tool_name: "Bash",
        tool_input: { command: `npm test -- ${label}` },
        tool_response: { stdout: " Tests  1 failed (1)" },
      }),
    ),
  ];
  await runUntil(KILLS, workers);

  expect(Object.values(acknowledged).map((labels) => labels.length)).not.toContain(0);
  expect(missing(acknowledged.lessons, await project.hindbrain("calyx", "export"))).toEqual([]);
  expect(missing(acknowledged.map, await project.hindbrain("synapse", "show", mindmapId))).toEqual(
    [],
  );
  const { occurrences } = await project.json("synapsen", "--profile", "coding", "history");
  expect(occurrences).toBeGreaterThanOrEqual(acknowledged.events.length);
  await expectSound(project);
});

test("nor from the record, the settings or the list of projects", {
  timeout: 600_000,
}, async () => {
  const project = shop();
  await project.hindbrain("config", "record", "on");
  const { id } = await project.json("project");
  const { command, runUntil } = killing(project);
  const event = (session_id, hook_event_name, fields) =>
    JSON.stringify({ session_id, hook_event_name, cwd: project.root, ...fields });
  const written = { first: [], second: [] };
  const agent = (session) =>
    command(HOOK, written[session], (label) => {
      const [file_path, content] = [
        join(project.root, `${label}.ts`),
        `export const ${label} = 1;\n`,
      ];
      writeFileSync(file_path, content);
      return event(session, "PostToolUse", {
        tool_name: "Write",
        tool_use_id: label,
        tool_input: { file_path, content },
        tool_response: { type: "create" },
      });
    });
  await runUntil(60, [
    ...Object.keys(written).map(agent),
    command(["config", "block", "on", "--project"], [], () => ""),
    command(["config", "block", "off", "--project"], [], () => ""),
  ]);

  for (const session of Object.keys(written))
    await runCli(CLI, HOOK, { ...project.where, input: event(session, "Stop") });
  const { rows } = await project.json("synapse", "list");
  for (const [session, labels] of Object.entries(written)) {
    const map = rows.find((row) => row.session.id === session);
    const paths = (await project.json("synapse", "diff", map.id)).map(({ path }) => path);
    expect(labels).not.toEqual([]);
    expect(paths).toEqual(expect.arrayContaining(labels.map((label) => `${label}.ts`)));
    expect(paths).toEqual([...new Set(paths)]);
  }
  expect(await project.json("config", "record")).toMatchObject({ value: true });
  expect(await project.json("project")).toMatchObject({ id });
  await expectSound(project);
});
