import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { runCli, scratchFolder } from "@x/testing";
import { expect, test } from "vitest";
import { CLI, startDashboard } from "./fixtures/dashboard.ts";

test("looking creates no file, and changes none", async () => {
  const { home, env, view, stop } = await startDashboard();
  expect((await view()).status).toBe(200);
  expect(readdirSync(home)).toEqual([]);

  await runCli(CLI, ["event", "praise"], { env });
  const file = join(home, ".config/synapsen/kira-v1.db");
  const written = readFileSync(file);
  for (const hours of [1, 24, 2160]) {
    expect((await (await view(`hours=${hours}`)).json()).timeline.marks).toHaveLength(1);
  }
  expect(await stop()).toBe(0);
  expect(readFileSync(file).equals(written)).toBe(true);
  expect(readdirSync(dirname(file))).toEqual(["kira-v1.db"]);
});

test("it follows a state that is removed and begun again", async () => {
  const { home, env, view } = await startDashboard(["--profile", "pad"]);
  const kinds = async () => (await (await view()).json()).timeline.marks.map(({ kind }) => kind);
  await runCli(CLI, ["--profile", "pad", "event", "threat"], { env });
  expect(await kinds()).toEqual(["threat"]);
  rmSync(join(home, ".config"), { recursive: true });
  await runCli(CLI, ["--profile", "pad", "event", "calm"], { env });
  expect(await kinds()).toEqual(["calm"]);
  expect(await kinds()).toEqual(["calm"]);
});

test("it wants its token and a range that it can show, and says when its port is taken", async () => {
  const { url, view } = await startDashboard();
  expect((await fetch(new URL("/api/view", url))).status).toBe(401);
  for (const hours of ["", "0", "soon", "2161"]) {
    const reply = await view(`hours=${hours}`);
    expect([reply.status, await reply.json()]).toEqual([
      400,
      { error: "The range must be from 5 minutes to 2160 hours." },
    ]);
  }
  const second = await runCli(CLI, ["dashboard", "--port", new URL(url).port]);
  expect(second).toMatchObject({ code: 1, stderr: expect.stringContaining("is in use") });
});

test("a state that cannot be read stops it at once, and is kept", async () => {
  const state = join(scratchFolder(), "state.json");
  writeFileSync(state, "{ cut off");
  const result = await runCli(CLI, ["--state", state, "dashboard", "--port", "0"]);
  expect(result).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("damaged") });
  expect(readFileSync(state, "utf8")).toBe("{ cut off");
});

test("a suggested command works when pasted, whatever its paths hold", async () => {
  const { view, env } = await startDashboard([
    "--profile",
    "focus",
    "--state",
    "Ada's $HOME (1).db",
  ]);
  const { report } = (await (await view()).json()).commands;
  execFileSync("sh", ["-c", `synapsen() { "$NODE" "$CLI" "$@"; }; ${report}`], {
    env: { ...env, NODE: process.execPath, CLI },
  });
  expect((await (await view()).json()).timeline.marks).toMatchObject([{ kind: "task_success" }]);
});

test("a copy of the built folder finds its own page", async () => {
  const folder = scratchFolder();
  cpSync(dirname(CLI), join(folder, "shipped"), { recursive: true });
  symlinkSync(join(CLI, "../../node_modules"), join(folder, "node_modules"), "junction");
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  writeFileSync(join(folder, "shipped/page/index.html"), "the copy");
  const { url } = await startDashboard([], { script: join(folder, "shipped/cli.js") });
  expect(await (await fetch(url)).text()).toBe("the copy");
});
