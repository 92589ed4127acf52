import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, scratchRepo, writeFiles } from "@x/testing";
import { expect, test } from "vitest";
import { BUG, CLI, FIX, RENAMED } from "../../fixtures/cart.ts";
import { CART, cloneOf, newMachine, shop } from "../../fixtures/shop.ts";

const SHARED = ".hindbrain/lessons.jsonl";
const isWindows = process.platform === "win32";

test("with an empty store, one command learns the base and says so", async () => {
  const repo = shop();
  const base = repo.git("rev-parse", "--short=7", "HEAD");
  repo.git("switch", "-qc", "change");
  repo.commit("Fix the loop", { [CART]: BUG, "src/copy.js": RENAMED });
  for (const args of [["--diff", "origin/main...HEAD"], ["src"]]) {
    const clone = cloneOf(repo);
    repo.git("-C", clone, "remote", "set-head", "origin", "main");
    const { run, json } = newMachine(clone);
    const { code, stderr } = await run(["check", ...args]);
    expect(stderr).toContain(
      `against 1 lesson, with the history up to ${base}.\n2 alarms in 2 files`,
    );
    expect(code).toBe(1);
    expect((await json("lessons", "--all")).lessons).toMatchObject([{ state: "active" }]);
  }
});

test("with nothing to check against, it warns, passes, and calls nothing clear", async () => {
  const repo = shop();
  repo.write({ [CART]: BUG });
  const off = { env: { HINDBRAIN_LEARN: "off" } };
  for (const outcome of [
    await newMachine(repo.root).run(["check", CART, "--no-learn"]),
    await newMachine(repo.root).run(["check", "--diff", "HEAD"], off),
    await newMachine(scratchFolder()).run(["check", "-"], { input: BUG }),
  ]) {
    expect(outcome.code).toBe(0);
    expect(outcome.stderr).toMatch(/warning: There are no lessons.*against 0 lessons/s);
    expect(outcome.stderr).not.toContain("No known bug");
  }
});

test("a shallow clone warns and passes, also when it lacks the base", async () => {
  const repo = shop();
  repo.git("switch", "-qc", "change");
  repo.commit("Rework the cart", { [CART]: BUG });
  for (const options of [[], ["--no-single-branch"]]) {
    const { run } = newMachine(cloneOf(repo, "--depth=1", ...options));
    for (const args of [["--diff", "origin/main...HEAD"], ["src"]]) {
      const { code, stderr } = await run(["check", ...args]);
      expect([code, stderr]).toEqual([0, expect.stringMatching(/warning: This clone is shallow/)]);
    }
  }
});

test("out of time, it says what it skipped and how to learn the rest", async () => {
  const repo = shop();
  const idle =
    "commit refs/heads/main\ncommitter T <t@example.com> 2000000000 +0000\ndata 4\nIdle\n";
  const input = `${idle}from refs/heads/main^0\n${idle.repeat(119)}`;
  spawnSync("git", ["fast-import", "--quiet"], { cwd: repo.root, input });
  repo.write({ [CART]: BUG });
  repo.git("add", ".");
  const { run } = newMachine(repo.root);
  const hurried = () => run(["check", "--staged", "--budget", "0"]);
  expect((await hurried()).stderr).toContain("latest 100 commits, and skipped 22 older ones");
  expect((await hurried()).stderr).toContain("run once: calyx-mcp learn");
  await run(["learn"]);
  expect(await hurried()).toMatchObject({
    code: 1,
    stderr: expect.not.stringContaining("calyx-mcp learn"),
  });
});

test("a change cannot silence its own alarm, and the base can", async () => {
  const repo = shop();
  const author = newMachine(repo.root);
  repo.git("switch", "-qc", "change");
  repo.commit("Rework the cart", { [CART]: BUG });
  const [{ lessonId }] = (await author.json("check", "--diff", "main...HEAD")).alarms;
  await author.run(["dismiss", lessonId]);
  expect((await author.run(["share"])).stdout).toContain(`+ dismissal ${lessonId}`);
  const dismissal = repo.commit("Dismiss the lesson");
  const inCi = () => newMachine(repo.root).json("check", "--diff", "main...change");
  expect((await inCi()).alarms).toHaveLength(1);

  repo.git("switch", "-q", "main");
  repo.git("cherry-pick", dismissal);
  expect(await inCi()).toMatchObject({ alarms: [], cautions: [] });
});

test("share says what it wrote, and a change cannot delete the lesson that it offends", async () => {
  const repo = scratchRepo({ [CART]: FIX });
  const author = newMachine(repo.root);
  const lesson = { type: "lesson", failing: BUG, fixed: FIX, error: "Off by one", path: CART };
  await author.run(["import", "-"], { input: JSON.stringify(lesson) });
  expect((await author.run(["share"])).stdout).toMatch(/^Held back 1 lesson.*--yes.*i <= items/s);
  expect(repo.git("status", "--porcelain")).toBe("");
  expect((await author.run(["share", "--yes"])).stdout).toMatch(
    /^\+ lesson \w{12} {2}src\/my cart.js {2}Off by one\n {4}- for.*Wrote .hindbrain\/lessons.jsonl: 1 lesson added/s,
  );
  expect((await author.run(["share"])).stdout).toContain("Nothing new");
  const base = repo.commit("Share a lesson").slice(0, 7);

  repo.write({ [CART]: RENAMED, [SHARED]: null });
  repo.git("add", "--all");
  const { code, stdout, stderr } = await newMachine(repo.root).run(["check", "--staged"]);
  expect([code, stdout]).toEqual([1, expect.stringContaining("shared lesson")]);
  expect(stderr).toContain(`against 1 lesson, 1 from ${SHARED} at ${base}`);
});

test("a revert on a branch that was thrown away silences nothing", async () => {
  const repo = shop();
  const { run } = newMachine(repo.root);
  repo.git("switch", "-qc", "try");
  repo.git("revert", "--no-edit", "HEAD");
  await run(["learn"]);
  repo.git("switch", "-q", "main");
  repo.write({ [CART]: BUG });
  expect((await run(["check", "--diff", "HEAD"])).code).toBe(1);
});

test("a merge answers for what it adds, and not for what it brings in", async () => {
  const repo = shop();
  const { json, run, env } = newMachine(repo.root);
  await run(["learn"]);
  repo.git("branch", "feature");
  repo.commit("Rework the cart", { [CART]: BUG });
  repo.git("switch", "-q", "feature");
  repo.git("mv", CART, "src/basket.js");
  repo.commit("Move the cart");
  repo.git("merge", "--no-commit", "main");
  expect(await json("check", "--staged")).toMatchObject({ files: 1, alarms: [], cautions: [] });
  repo.write({ "src/mine.js": `// Mine\n${RENAMED}` });
  expect((await json("check", "--diff", "HEAD")).alarms).toMatchObject([{ file: "src/mine.js" }]);
  repo.write({ "src/mine.js": null });
  repo.git("merge", "--abort");

  const hook = ".git/hooks/pre-merge-commit";
  const line = `CALYX_STORAGE_DIR="${env.CALYX_STORAGE_DIR}" "${process.execPath}" "${CLI}" check --staged`;
  repo.write({ [hook]: `#!/bin/sh\n${line} 2>.git/said\n` });
  chmodSync(join(repo.root, hook), 0o755);
  repo.git("merge", "--no-edit", "main");
  expect(readFileSync(join(repo.root, ".git/said"), "utf8")).toContain("No known bug in 1 file");
});

test("no odd file blocks a commit, or hides another's alarm", async () => {
  const repo = shop();
  const odd = {
    "NOTES.md": `The old bug:\n${BUG}`,
    "package-lock.json": "a".repeat(1_200_000),
    "logo.png": Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]),
    "font.bin": Buffer.from([1, 0, 2]),
    "wide.js": Buffer.from(FIX, "utf16le"),
    "bundle.js": "x;".repeat(600_000),
    ".env": "TOKEN=1\n",
  };
  repo.write({ ...odd, "latin.js": Buffer.from(`// caf\xe9\n${BUG}`, "latin1") });
  const { run, json } = newMachine(repo.root);
  const names = Object.keys(odd);
  const clean = await json("check", ...names, CART);
  expect(clean).toMatchObject({ files: 1, alarms: [], skipped: names.map((file) => ({ file })) });
  expect((await run(["check", "NOTES.md"])).code).toBe(0);
  expect((await run(["check", "NOTES.md", "--language", "js"])).code).toBe(1);
  expect((await run(["check", "bundle.js"], { env: { PRE_COMMIT: "1" } })).code).toBe(0);
  expect((await run(["check", "gone.js", CART])).code).toBe(2);
  expect(await run(["check", ...names, "gone.js", "latin.js"])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("latin.js:4: a fixed bug is back"),
    stderr: expect.stringMatching(/skipped: font.bin, wide.js: not UTF-8.*no file gone.js/s),
  });
});

test.skipIf(isWindows)("pipes are read, and pipes and devices obey the size limit", async () => {
  const repo = shop();
  repo.write({ "bug.js": BUG });
  const { run, env } = newMachine(repo.root);
  const shell = (line) =>
    spawnSync("bash", ["-c", `calyx() { "$0" "${CLI}" "$@"; }; ${line}`, process.execPath], {
      cwd: repo.root,
      env: { ...process.env, ...env },
      encoding: "utf8",
    });
  expect(shell("calyx check <(cat bug.js)").stdout).toContain(":3: a fixed bug is back");
  expect((await run(["check", "/dev/stdin"], { input: BUG })).code).toBe(1);
  for (const line of ["calyx check <(yes)", "calyx check /dev/zero", "calyx query <(yes)"]) {
    const stderr = expect.stringContaining("larger than the limit");
    expect(shell(line)).toMatchObject({ status: 2, stderr });
  }
});

test("a failure has an exit code of its own, even one that nothing catches", async () => {
  const { run, env } = newMachine(shop().root);
  const crash = "process.stdin.on('end',()=>{throw new Error('crash')})";
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(crash)}`;
  expect((await run(["check", "-"], { input: FIX, env: { NODE_OPTIONS } })).code).toBe(3);
  writeFiles(env.CALYX_STORAGE_DIR, { "lessons.db": "" });
  expect((await run(["check", CART])).code).toBe(3);
});

test("SARIF has what GitHub requires, with paths from the root and lasting fingerprints", async () => {
  const repo = shop();
  const { run } = newMachine(join(repo.root, "src"));
  const sarif = async (code, ...args) => {
    repo.write({ [CART]: code });
    return JSON.parse((await run(["check", "--format", "sarif", ...args])).stdout).runs[0];
  };
  const { tool, results } = await sarif(BUG, "my cart.js");
  const text = { text: expect.stringMatching(/\w/) };
  for (const rule of tool.driver.rules)
    expect(rule).toMatchObject({ shortDescription: text, fullDescription: text, help: text });
  expect(results).toMatchObject([{ ruleId: "regression", level: "error", message: text }]);
  expect(results[0].locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: "src/my%20cart.js" },
    region: { startLine: 3, startColumn: 3, endLine: 3, endColumn: 44 },
  });
  const fingerprints = ({ results }) =>
    results.map((result) => result.partialFingerprints.primaryLocationLineHash);
  const [first] = fingerprints({ results });
  expect(fingerprints(await sarif(`// Moved down\n${BUG}`, "--diff", "HEAD"))).toEqual([first]);
  const twice = fingerprints(
    await sarif(BUG + BUG.replace("sumAll", "again"), join(repo.root, CART)),
  );
  expect(twice).toEqual([first, expect.not.stringMatching(first)]);
  expect((await run(["check", "--sarif", "my cart.js"])).code).toBe(2);
});

test("on GitHub, remembered text stays text", async () => {
  const repo = scratchRepo({ "a.js": "" });
  const error = "100% ``` @team\n::stop-commands::x\r<img src=x>";
  const fixed = FIX.replace("i++) {", "i++) { log(`a````b`);");
  repo.commit("Share", {
    [SHARED]: JSON.stringify({ type: "lesson", failing: BUG, fixed, error }),
  });
  repo.write({ "a,b.js": BUG });
  const page = join(scratchFolder(), "summary.md");
  const { stdout } = await newMachine(repo.root).run(
    ["check", "--diff", "HEAD", "--format", "github"],
    {
      env: { GITHUB_STEP_SUMMARY: page },
    },
  );
  expect(stdout.split("\n").filter((line) => line.includes("::"))).toEqual([
    expect.stringMatching(/^::error title=A fixed bug is back,file=a%2Cb.js,line=3::.*100%25.*%0A/),
  ]);
  const summary = readFileSync(page, "utf8");
  expect(summary).toContain("```` 100% ``` @team ::stop-commands::x <img src=x> ````");
  expect(summary).toContain("\n`````diff\n- for");
});
