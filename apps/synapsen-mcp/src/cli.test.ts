import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { profiles } from "@x/homeostasis";
import { changeSettings } from "@x/store/settings";
import { runCli, scratchFolder, scratchRepo, writeFiles } from "@x/testing";
import { expect, test } from "vitest";

const CLI = join(import.meta.dirname, "../dist/cli.js");

/** A user with an empty home, in a folder that holds `files`. */
function user(files = {}, cwd = scratchFolder()) {
  const home = scratchFolder();
  writeFiles(cwd, files);
  const run = (line, options = {}) =>
    runCli(CLI, typeof line === "string" ? line.split(" ") : line, {
      cwd,
      env: { HOME: home, TZ: "UTC" },
      ...options,
    });
  const text = async (line, options) => {
    const { code, stdout, stderr } = await run(line, options);
    expect([code, stderr.replace(/^Wrote .*\n/gm, "")]).toEqual([0, ""]);
    return stdout;
  };
  return { cwd, home, run, text, json: async (line) => JSON.parse(await text(`${line} --json`)) };
}

test("profiles and events list what there is, and a printed profile can be used", async () => {
  const { text, json, cwd } = user();
  expect((await text("profiles")).match(/^\w+/gm)).toEqual(["kira", "focus", "pad", "coding"]);
  expect(await text("events")).toMatch(/^task_failure +-2 +dopamine -8, cortisol \+12$/m);
  writeFiles(cwd, { "mine.json": await text("profiles focus") });
  expect(await json("events --profile mine.json")).toEqual(await json("--profile focus events"));
});

test("doctor exits with 1 on an error, and reads a file as Windows saves it", async () => {
  const profile = {
    name: "mein-Gemüt",
    hormones: {
      oxytocin: { baseline: 50, decay: 1, ceiling: 400 },
      cortisol: { baseline: 20, decay: 0.8, ceiling: 300 },
    },
    couplings: [{ source: "oxytocin", target: "cortisol", gain: -576, per: 100 }],
  };
  const { run, json } = user({
    "my-profile.json": `\ufeff${JSON.stringify(profile, null, 2).replaceAll("\n", "\r\n")}`,
  });
  expect(await run("--profile ./my-profile.json doctor")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(
      /^\[ERROR\] couplings\[0\] oxytocin→cortisol: .*\n {4}→ .*\n\[ERROR\] dynamics: /,
    ),
  });
  expect(await json("doctor --profile pad")).toMatchObject({
    ok: true,
    findings: [],
    equilibrium: { converged: true, at_bounds: [] },
  });
});

test("simulate draws a line for each key, writes its files, and leaves no state", async () => {
  const { text, cwd, home } = user();
  const line = "simulate --days 14 --event task_failure --keys cortisol,dopamine,CALM";
  expect((await text(`${line} --csv out/run.csv --svg run.svg`)).split("\n")).toEqual([
    "Work week (task_failure)  ·  Profile kira-v1  ·  14 days",
    "",
    ...["cortisol", "dopamine", "CALM    "].map((key) =>
      expect.stringMatching(`^  ${key}  [▁-█]{60} +[\\d.]+ … +[\\d.]+`),
    ),
    "",
  ]);
  const rows = readFileSync(join(cwd, "out/run.csv"), "utf8").trim().split("\n");
  expect(rows[0]).toMatch(/^hours,oxytocin,.*,DRIVE,.*,bond,adenosine,bias$/);
  expect(rows).toHaveLength(1 + 14 * 24 + 1);
  expect(readFileSync(join(cwd, "run.svg"), "utf8").match(/<polyline/g)).toHaveLength(3);
  expect(await text(`${line} --plot RUHIG`)).toMatch(/14\.0 … 32\.0.*RUHIG\n.*│/s);
  expect(readdirSync(home)).toEqual([]);
});

test("simulate runs a scenario file, whose profile may be a file beside it", async () => {
  const profile = { name: "one", hormones: { x: { baseline: 10, decay: 1, ceiling: 100 } } };
  const scenario = {
    profile: "one.json",
    overrides: { adenosine_ceiling: 0 },
    start: "2026-01-05T09:00:00Z",
    actions: [{ at: 0, op: "inject", name: "x", amount: 50 }],
    sample_at: [0, 3600],
  };
  const { json, run } = user({
    "runs/one.json": JSON.stringify(profile),
    "runs/run.json": JSON.stringify(scenario),
  });
  const still = { baselines: { x: 10 }, states: {}, bond: 0, fatigue: 0, bias: 0 };
  expect((await json("simulate --scenario runs/run.json")).samples).toEqual([
    { at: 0, hormones: { x: 60 }, ...still },
    { at: 3600, hormones: { x: expect.closeTo(10 + 50 / Math.E, 9) }, ...still },
  ]);
  const inTokyo = await run("simulate --scenario runs/run.json", { env: { TZ: "Asia/Tokyo" } });
  expect(inTokyo.stderr).toContain('set "timezone"');
});

test("event, show, why and history tell one story, and keep a context's escapes as text", async () => {
  const { text, json } = user();
  expect(
    await text(["event", "task_failure", "--intensity", "2", "--context", "test\x1b[2Jred"]),
  ).toContain("cortisol 44.0");
  expect(await text("show --partner Ada")).toMatch(/^\[INNER STATE\].*with Ada/s);
  const raw = JSON.parse(await text("show --raw --language de"));
  expect(Object.keys(raw)).toEqual(["hormones", "baselines", "states", "bond", "fatigue", "bias"]);
  expect(raw.states).toHaveProperty("RUHIG");
  expect(await text("why")).toMatch(
    /^cortisol +4\d\.\d {3}\(rests at 20\.0, so \+2\d\.\d\)\n +\+2\d\.\d {2}events {10}task_failure "test\\u001b\[2Jred"/m,
  );
  expect(await text("history")).toMatch(
    /^\d{4}-\d\d-\d\d \d\d:\d\d {2}task_failure {2}-4\.0 {2}test\\u001b\[2Jred\n/,
  );
  expect((await json("why")).levels[2].causes[1]).toMatchObject({
    cause: "event",
    kind: "task_failure",
  });
});

test("each of the other writes has a command", async () => {
  const { text, json, run } = user();
  expect((await json("contact 1")).bond).toBe(50.03);
  expect((await json("strain --strength 2")).bond).toBe(46.03);
  expect((await json("rest 8")).fatigue).toBe(0);
  expect(await text("inject cortisol -500")).toMatch(/^cortisol moved by -[\d.]+ to 0\.\n$/);
  expect((await json("settle --fraction 1")).hormones.cortisol).toBeGreaterThan(10);
  expect(await text("suspend")).toContain("Applied suspend.");
  expect(await text("resume")).toContain("Applied resume.");
  expect((await run("contact --profile pad")).stderr).toContain("has no bond");
});

test("observe is silent until a real test has failed alike three times, and a pass clears it", async () => {
  const testOf = (sum) =>
    `require("node:test")("adds", () => require("node:assert").strictEqual(${sum}, 5));`;
  const { text, cwd } = user({ "sum.test.js": testOf(4), "src/.keep": "" }, scratchRepo().root);
  const runTests = async () => (await runCli("--test", ["sum.test.js"], { cwd })).stdout;
  const observe = (input, ...flags) =>
    text(["observe", "--command", "node --test | tail -50", ...flags], { input });
  const output = await runTests();
  expect(await observe(output, "--exit-code", "0")).toBe("");
  expect(JSON.parse(await observe(output, "--json"))).toEqual({ outcome: "failed", stuck: false });
  expect(await observe(output, "--agent", "another")).toBe("");
  expect(await observe(await runTests())).toMatch(
    /^Stuck: "node --test" has failed the same way 3 times.*"adds".*\nNext: .*\n$/,
  );
  expect(await text("show --profile coding", { cwd: join(cwd, "src") })).toContain("STUCK");
  expect(await text(["show", "--profile", "coding", "--project", scratchFolder()])).toContain(
    "Steady",
  );

  writeFiles(cwd, { "sum.test.js": testOf(5) });
  expect(await observe(await runTests())).toBe("");
  expect(await text("show --profile coding")).toContain("Steady");
});

const FAILED = { input: "TAP version 13\nnot ok 1 - adds\n1..1\n" };
const PASSED = { input: "TAP version 13\nok 1 - adds\n1..1\n" };

function tunedCoding(name) {
  const profile = structuredClone({ ...profiles.coding, name });
  profile.hormones.strain.baseline = 30;
  profile.events.tests_failed.strain = 50;
  return JSON.stringify(profile);
}

test.each(["coding", "mine"])("observe follows a tuned profile named %s", async (name) => {
  const { text, json } = user({ "mine.json": tunedCoding(name) });
  await text(["observe", "--profile", "mine.json", "--command", "node --test"], FAILED);
  expect((await json("show --profile mine.json")).hormones.strain).toBeCloseTo(80, -1);
});

test("the codingProfile setting stands in for coding, in every command", async () => {
  const { text, json, home, cwd } = user({ "mine.json": tunedCoding("mine") });
  changeSettings({ key: "codingProfile", value: join(cwd, "mine.json") });
  cpSync(join(homedir(), ".hindbrain"), join(home, ".hindbrain"), { recursive: true });
  changeSettings({ key: "codingProfile", value: undefined });
  await text(["observe", "--command", "node --test"], FAILED);
  for (const profile of ["coding", "mine.json"])
    expect((await json(`show --profile ${profile}`)).hormones.strain).toBeCloseTo(80, -1);
  expect((await json("events --profile coding")).events.tests_failed.strain).toBe(50);
  expect((await json("doctor --profile coding")).equilibrium.values.strain).toBeCloseTo(30, 6);
  expect((await json("simulate --profile coding --days 1")).samples[0].hormones.strain).toBe(30);
});

test("observe says when the chosen profile cannot take runs", async () => {
  const { stderr } = await user().run(
    ["observe", "--profile", "focus", "--command", "node --test"],
    FAILED,
  );
  expect(stderr).toContain("this run goes to the coding state");
});

test("with two commands stuck, mending one leaves the state stuck", async () => {
  const { text } = user();
  const observe = (file, output) => text(["observe", "--command", `node --test ${file}`], output);
  for (const file of "aaabbb") await observe(`${file}.test.js`, FAILED);
  await observe("a.test.js", PASSED);
  expect(await text("show --profile coding")).toContain("STUCK");
  await observe("b.test.js", PASSED);
  expect(await text("show --profile coding")).toContain("Steady");
});

test("a misspelt key gets a note, and a level answers to its displayed name", async () => {
  const { run, text } = user({ "mine.json": JSON.stringify({ ...profiles.pad, recovry: {} }) });
  for (const command of ["show", "event calm", "simulate"]) {
    expect(await run(`${command} --profile mine.json`)).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/"recovry" means nothing here.*Did you mean recovery\?/),
    });
  }
  expect(await text("inject Noradrenaline 5")).toMatch(/^noradrenalin moved by 5 /);
  expect(await text("simulate --keys noradrenaline,familiarity,calm")).toContain("familiarity");
});

test("install writes the chosen profile, and absolute paths", async () => {
  const { text, cwd } = user({ "mine.json": "{}" });
  const snippet = await text("install --print --profile mine.json --state state.db");
  for (const file of ["mine.json", "state.db"])
    expect(snippet).toContain(JSON.stringify(join(cwd, file)));
});

test.each([
  ["event nope", 'Unknown event "nope"'],
  ["event praise --intensity NaN", "Expected a number"],
  ["event praise --intensity 11", "from 0 to 10"],
  ["settle 50", "from 0 to 1."],
  ["settle -1", "from 0 to 1."],
  ["show --profile nope", "Use one of:"],
  ["show --profile gone.json", "There is no file"],
  ["show --profile broken.json", "on line 2"],
  ["doctor --profile huge.json", "larger than the limit"],
  ["show --timezone Berlin", "IANA"],
  ["simulate --days -1", "days"],
  ["simulate --scenario steady --interval 0", "interval"],
  ["simulate --scenario weekend", "neither a file nor one of"],
  ["simulate --keys nope --csv run.csv", 'Unknown key "nope"'],
  ["observe", "--command"],
])("%s exits with 2, and leaves nothing", async (line, message) => {
  const { run, home, cwd } = user({
    "broken.json": '{"a": 1,\n}',
    "huge.json": " ".repeat(2 ** 20 + 1),
  });
  const { code, stdout, stderr } = await run(line);
  expect({ code, stdout, stderr }).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
  expect(stderr).not.toMatch(/^\s+at /m);
  expect([readdirSync(home), existsSync(join(cwd, "run.csv"))]).toEqual([[], false]);
});
