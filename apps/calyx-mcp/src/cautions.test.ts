import { changeSettings } from "@x/store/settings";
import { runCli, scratchFolder, scratchRepo } from "@x/testing";
import { findProject } from "@x/workspace/project";
import { expect, test } from "vitest";
import { CLI } from "./fixtures/cart.ts";
import { GUARDED, guardedRepo, ITS_TEST, TIDIED } from "./fixtures/guard.ts";

function commandLine(cwd) {
  const env = { CALYX_STORAGE_DIR: scratchFolder() };
  const run = (...args) => runCli(CLI, args, { cwd, env });
  return { run, json: async (...args) => JSON.parse((await run(...args, "--json")).stdout) };
}

test("check gives a change's cautions in each format, and exits 0 all the same", async () => {
  const { root, fix, write, git, commit } = guardedRepo();
  const { run, json } = commandLine(root);
  write({ "src/mean.js": TIDIED });
  git("add", "--all");
  const short = fix.slice(0, 8);
  expect(await run("check", "--staged")).toEqual({
    code: 0,
    stdout: [
      "src/mean.js:2: caution: this removes lines of an earlier change",
      "  Give 0 for an empty list",
      "  If that should stay, its test is of nothing (test/mean.test.js)",
      `  commit ${short}\n`,
    ].join("\n"),
    stderr: expect.stringContaining(
      `1 caution. To hear no more of a commit: calyx-mcp dismiss ${short}\n`,
    ),
  });
  const cautions = [
    {
      path: "src/mean.js",
      line: 2,
      commit: fix,
      subject: "Give 0 for an empty list",
      test: ITS_TEST,
    },
  ];
  expect(await json("check", "--diff", "HEAD")).toMatchObject({ files: 1, alarms: [], cautions });
  const sarif = await json("check", "--staged", "--format", "sarif");
  expect(sarif.runs[0].results).toMatchObject([
    { ruleId: "caution", level: "note", message: { text: expect.stringContaining(short) } },
  ]);

  // The branch is compared with where it left main, whatever main has done since.
  git("switch", "--quiet", "--create", "tidy");
  commit("Tidy");
  git("switch", "--quiet", "main");
  commit("Drop it", { "src/mean.js": null });
  expect((await json("check", "--diff", "main...tidy")).cautions).toEqual(cautions);
});

test("cautions can be dismissed by their commit, or turned off", async () => {
  const { root, fix, write } = guardedRepo();
  const { run, json } = commandLine(root);
  write({ "src/mean.js": TIDIED });
  const count = async () => (await json("check", "--diff", "HEAD")).cautions.length;
  expect((await run("dismiss", fix.slice(0, 8))).stdout).toContain("no longer raises cautions");
  expect(await count()).toBe(0);
  await run("dismiss", fix, "--undo");
  expect(await count()).toBe(1);
  expect((await run("dismiss", "0000000000")).stderr).toContain('No lesson "0000000000"');
  changeSettings({ key: "cautions", value: false, project: findProject(root) });
  expect(await count()).toBe(0);
});

test("why lists the fixes in a file's lines", async () => {
  const { root, fix } = guardedRepo();
  const { run, json } = commandLine(`${root}/src`);
  expect((await run("why", "mean.js")).stdout).toMatch(
    /^mean.js:2: Give 0 for an empty list\n {2}Its test: of nothing \(test\/mean.test.js\)\n {2}commit \w{8}, \d{4}-/,
  );
  expect(await json("why", "mean.js:1-2")).toMatchObject({
    path: "src/mean.js",
    fixes: [{ lines: [2], commit: fix, test: ITS_TEST }],
  });
  expect((await run("why", "mean.js:3")).stdout).toBe("No small fix lives in mean.js:3.\n");
  for (const [place, cause] of [
    ["mean.js:4-2", "names no lines"],
    ["mean.js:99", "has only 6 lines"],
    ["gone.js:1", "gone.js"],
  ]) {
    const { code, stderr } = await run("why", place);
    expect([code === 0, stderr]).toEqual([false, expect.stringContaining(cause)]);
  }
  const unborn = scratchRepo();
  unborn.write({ "mean.js": GUARDED });
  expect((await commandLine(unborn.root).json("why", "mean.js")).fixes).toEqual([]);
});
