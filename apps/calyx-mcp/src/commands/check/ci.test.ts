// The GitHub Action and the pre-commit hooks, which are files at the repository's root.
import { spawnSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder, scratchRepo, writeFiles } from "@x/testing";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { BUG, CLI, FIX, RENAMED } from "../../fixtures/cart.ts";
import { CART, cloneOf, newMachine, shop } from "../../fixtures/shop.ts";

const ROOT = fileURLToPath(new URL("../../../../..", import.meta.url));
const source = (name) => readFileSync(join(ROOT, name), "utf8");
const action = parse(source("action.yml"));
const onUnix = test.skipIf(process.platform === "win32");

function requireProgram(name, skip) {
  skip(spawnSync(name, ["--version"]).status !== 0, `${name} is not installed`);
}

/** Runs the action's checking step as a runner does. The build before it has been done here. */
function runAction(checkout, { inputs = {}, event = {}, env = {} }) {
  const temp = scratchFolder();
  writeFiles(temp, { output: "", summary: "" });
  const defaults = Object.entries(action.inputs).map(([name, input]) => [name, input.default]);
  const context = {
    inputs: { ...Object.fromEntries(defaults), ...inputs },
    github: { event: { repository: { default_branch: "main" }, ...event } },
  };
  const filled = (text) =>
    text.replace(
      /\$\{\{ (\S+) \}\}/g,
      (_, path) => path.split(".").reduce((at, key) => at?.[key], context) ?? "",
    );
  const step = action.runs.steps.find(({ id }) => id === "check");
  const { status, stdout, stderr } = spawnSync(
    "bash",
    ["--noprofile", "--norc", "-eo", "pipefail", "-c", step.run],
    {
      cwd: join(checkout, filled(step["working-directory"])),
      encoding: "utf8",
      env: {
        ...process.env,
        ...newMachine(checkout).env,
        ...Object.fromEntries(Object.entries(step.env).map(([name, text]) => [name, filled(text)])),
        GITHUB_ACTION_PATH: ROOT,
        GITHUB_OUTPUT: join(temp, "output"),
        GITHUB_STEP_SUMMARY: join(temp, "summary"),
        GITHUB_BASE_REF: "",
        GITHUB_REF: "refs/heads/change",
        RUNNER_TEMP: temp,
        ...env,
      },
    },
  );
  const read = (name) => readFileSync(join(temp, name), "utf8");
  const outputs = Object.fromEntries(
    [...read("output").matchAll(/(\w+)=(.*)/g)].map((pair) => pair.slice(1)),
  );
  return { status, stdout, stderr, outputs, summary: read("summary") };
}

const price = (guard) =>
  `function discount(price, percent) {\n${guard}  return price - (price * percent) / 100;\n}\n`;
const GUARD = '  if (percent > 100) throw new RangeError("too much");\n';

/** A change that brings a bug back and rewrites a repair, checked out as a pull request is. */
function pullRequest() {
  const repo = shop();
  repo.commit("Add discounts", { "src/price.js": price("") });
  repo.commit("Fix discounts of over 100%", { "src/price.js": price(GUARD) });
  repo.git("switch", "-qc", "change");
  const rewritten =
    "function discount(price, percent) {\n  return applyRate(price, toRate(percent), rounding.current());\n}\n";
  repo.commit("Rework", { [CART]: RENAMED, "src/price.js": rewritten });
  repo.git("switch", "-q", "main");
  const before = repo.commit("Meanwhile", { "src/theirs.js": BUG.replace("sumAll", "theirs") });
  const checkout = cloneOf(repo);
  const git = (...args) =>
    repo.git("-C", checkout, "-c", "user.name=T", "-c", "user.email=t@example.com", ...args);
  git("switch", "-q", "--detach");
  git("merge", "--no-edit", "origin/change");
  return { repo, checkout, before };
}

onUnix("on a pull request, the action annotates, summarises, writes SARIF and fails", () => {
  const { checkout } = pullRequest();
  const { status, stdout, outputs, summary } = runAction(checkout, {
    env: { GITHUB_BASE_REF: "main" },
  });
  expect([...new Set(stdout.match(/^::.*?::/gm))]).toEqual([
    "::error title=A fixed bug is back,file=src/my cart.js,line=3::",
    "::notice title=This removes lines of an earlier change,file=src/price.js,line=2::",
  ]);
  expect(summary).toMatch(
    /1 alarm in 2 files.*### Alarms.*```diff.*### Cautions.*over 100%.*### Likely tests\n\n- `test\/cart.test.js`/s,
  );
  const { results } = JSON.parse(readFileSync(outputs.sarif, "utf8")).runs[0];
  expect([...new Set(results.map(({ level }) => level))]).toEqual(["error", "note"]);
  expect([status, outputs.alarms]).toEqual([1, "true"]);
});

onUnix("the action finds the base of a push, a new branch and a merge queue", () => {
  const { checkout, before } = pullRequest();
  const inputs = { "fail-on-alarm": "false" };
  for (const run of [
    { event: { before }, env: { GITHUB_REF: "refs/heads/main" } },
    { event: { before: "0".repeat(40) } },
    { event: { merge_group: { base_sha: before } } },
  ]) {
    const { status, summary, outputs } = runAction(checkout, { ...run, inputs });
    expect([status, outputs.alarms, summary]).toEqual([
      0,
      "true",
      expect.stringContaining("1 alarm in"),
    ]);
  }
});

onUnix(
  "the action warns of a shallow checkout, and fails on an error even if alarms may pass",
  () => {
    const { repo, checkout } = pullRequest();
    const shallow = runAction(cloneOf(repo, "--depth=1", "--branch=change"), {});
    expect(shallow).toMatchObject({ status: 0, outputs: { alarms: "false" } });
    expect(shallow.stdout).toMatch(/^::warning .*fetch-depth: 0/);
    const lenient = { "fail-on-alarm": "false" };
    expect(runAction(checkout, { inputs: { ...lenient, base: "$(nowhere)" } })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no commit "$(nowhere)"'),
    });
    expect(runAction(checkout, { inputs: { ...lenient, program: "false" } }).status).toBe(2);
  },
);

test("actionlint accepts the action, its steps, and the workflows", ({ skip }) => {
  requireProgram("actionlint", skip);
  const documented = /```yaml\n(name: .*?)```/s.exec(source("docs/team.md"))[1];
  // actionlint reads an action's inputs, but checks steps only inside a workflow.
  const inputs = Object.keys(action.inputs).map((name) => [name, { type: "string" }]);
  const job = { "runs-on": "ubuntu-latest", steps: action.runs.steps };
  const asWorkflow = {
    on: { workflow_call: { inputs: Object.fromEntries(inputs) } },
    jobs: { job },
  };
  const ours = readdirSync(join(ROOT, ".github/workflows")).map(
    (name) => `.github/workflows/${name}`,
  );
  const { root } = scratchRepo({
    "action.yml": source("action.yml"),
    ".github/workflows/documented.yml": documented.replace(/\S+\/hindbrain@\S+/, "./"),
    ".github/workflows/steps.yml": stringify(asWorkflow),
    ...Object.fromEntries(ours.map((path) => [path, source(path)])),
  });
  expect(spawnSync("actionlint", [], { cwd: root, encoding: "utf8" })).toMatchObject({
    stdout: "",
    status: 0,
  });
});

onUnix("the real pre-commit stops a regression, and lets odd files by", ({ skip }) => {
  requireProgram("pre-commit", skip);
  const hooks = scratchRepo({ ".pre-commit-hooks.yaml": source(".pre-commit-hooks.yaml") });
  const repo = shop();
  const config = {
    repo: hooks.root,
    rev: hooks.git("rev-parse", "HEAD"),
    hooks: [{ id: "calyx-check-installed" }],
  };
  repo.commit("Use pre-commit", { ".pre-commit-config.yaml": stringify({ repos: [config] }) });
  const bin = scratchFolder();
  writeFiles(bin, { "calyx-mcp": `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n` });
  chmodSync(join(bin, "calyx-mcp"), 0o755);
  const PATH = bin + delimiter + process.env.PATH;
  const env = {
    ...process.env,
    ...newMachine(repo.root).env,
    PATH,
    PRE_COMMIT_HOME: scratchFolder(),
  };
  const run = (program, ...args) => {
    const { status, stdout, stderr } = spawnSync(program, args, {
      cwd: repo.root,
      env,
      encoding: "utf8",
    });
    return [status, stdout + stderr];
  };
  expect(run("pre-commit", "install")[0]).toBe(0);
  const alarm = [1, expect.stringContaining("src/my cart.js:3: a fixed bug is back")];

  repo.write({ [CART]: BUG, "notes.md": BUG, "logo.png": Buffer.from([0x89, 0, 0xff]) });
  repo.git("add", "logo.png");
  expect(run("git", "commit", "-am", "Rework")).toEqual(alarm);
  repo.write({ [CART]: `// The cart\n${FIX}` });
  expect(run("git", "commit", "-am", "Explain")).toEqual([
    0,
    expect.stringContaining("No known bug in 1 file"),
  ]);

  repo.write({ [CART]: BUG });
  repo.git("commit", "--no-verify", "-am", "Rework");
  expect(run("pre-commit", "run", "--from-ref", "HEAD~1", "--to-ref", "HEAD")).toEqual(alarm);
});
