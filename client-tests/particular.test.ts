import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { claudeCode } from "./drivers/claude-code.ts";
import { codex } from "./drivers/codex.ts";
import { geminiCli } from "./drivers/gemini-cli.ts";
import { BRIEF, LOOP, WARNING } from "./features.ts";
import { count } from "./rig/run.ts";
import { CART, fix, idle, read, regress, runTests } from "./rig/shop.ts";
import { Stage } from "./rig/stage.ts";
import { addBigSuite, circling, createMap, tagged } from "./scenarios.ts";

/** A test on a stage of its own. */
function staged(driver, title, play) {
  test.concurrent(`${driver.id} ${title}`, async ({ expect }) => {
    const stage = await Stage.create(driver);
    await stage.keepOnFailure(() => play(stage, expect));
    stage.remove();
  });
}

async function statusOf(stage) {
  const { code, stdout } = await stage.hindbrain("status");
  return `${code} ${stdout}`;
}

const relapse = tagged("relapse", regress);

staged(codex, "must trust the hooks, and a setting keeps that trust", async (stage, expect) => {
  await stage.install();
  expect(await statusOf(stage)).toMatch(/^1 .*not trusted.*\/hooks/s);
  await codex.approve(stage);
  await stage.install("--block");
  expect(await statusOf(stage)).toMatch(/^0 /);
  await stage.install("--command-hooks");
  expect(await statusOf(stage)).toMatch(/^1 .*not trusted/s);
});

staged(codex, "teaches from a slow run that only its exit code judges", async (stage, expect) => {
  // The last poll sees neither the error nor a summary.
  const check = `import("./${CART}").then(({ total }) => total([]))`;
  stage.writeProject({
    "check.sh": `node -e '${check}'; code=$?; sleep 1; echo finished; exit $code\n`,
    "package.json": { type: "module", scripts: { test: "sh check.sh" } },
  });
  await stage.commit();
  await stage.connect();
  const args = `let run = await tools.exec_command({ cmd: "npm test", yield_time_ms: 250 });
while (run.session_id) run = await tools.write_stdin({ session_id: run.session_id, chars: "", yield_time_ms: 250 });
text(run);`;
  const slow = { call: { name: "exec", args } };
  const run = await stage.run({ moves: [slow, fix, slow, relapse] });
  expect(run.after("relapse").json).toMatch(/What broke, as recorded: [^"]*"[^"]*reading 'price'/);
});

staged(codex, "gives its server and its hooks the same stores", async (stage, expect) => {
  await stage.connect();
  const env = { SYNAPSE_DATA_DIR: join(stage.home, "maps") };
  await stage.run({ env, moves: [createMap] });
  expect(count((await stage.run({ env })).main[0], BRIEF)).toBe(1);
});

for (const [when, meanwhile] of Object.entries({
  // Either way, the run's end reaches the hooks as a prompt.
  "between turns": { say: "Waiting." },
  "within a turn": { call: { name: "Bash", args: { command: "sleep 1; sleep 8" } } },
})) {
  staged(claudeCode, `teaches from background runs that end ${when}`, async (stage, expect) => {
    await stage.connect();
    const args = { command: "sleep 2; npm test", run_in_background: true };
    const inBackground = [{ call: { name: "Bash", args } }, meanwhile];
    const moves = [read, ...inBackground, fix, ...inBackground, relapse];
    expect((await stage.run({ moves })).told("relapse", WARNING)).toBe(1);
  });
}

staged(
  claudeCode,
  "sees a loop in long output, once told to keep its end",
  async (stage, expect) => {
    await addBigSuite(stage);
    await stage.connect();
    const env = { BASH_MAX_OUTPUT_LENGTH: "150000" };
    const run = await stage.run({ env, moves: circling });
    expect(run.told("third failure", LOOP)).toBe(1);
  },
);

for (const [driver, config] of [
  [claudeCode, ".claude.json"],
  [codex, ".codex/config.toml"],
]) {
  staged(driver, "goes on when the server is dead, and that is logged", async (stage, expect) => {
    await stage.connect();
    const entry = readFileSync(join(stage.home, config), "utf8");
    stage.writeHome({ [config]: entry.replace('"mcp",', '"mcp", "--no-such-flag",') });
    const run = await stage.run({ moves: [read, fix] });
    expect([run.code, stage.read(CART).includes("<=")]).toEqual([0, false]);
    expect(await statusOf(stage)).toContain("did not last this turn");
  });

  staged(driver, "warns with four servers and command hooks too", async (stage, expect) => {
    await stage.connect("--tools", "all");
    const run = await stage.run({ moves: [read, runTests, fix, runTests, relapse] });
    expect(run.told("relapse", WARNING)).toBe(1);
  });
}

staged(geminiCli, "lets the agent read a comment's code as it was typed", async (stage, expect) => {
  await stage.connect();
  const comment = "Keep List<Item> if a <= b";
  const run = await stage.run({
    moves: [
      { ...createMap, pauseMs: 2000 },
      tagged("comment", { ...idle, comment }),
      tagged("look", { readNamed: /whole text is in ([^\s"\\<]+)/.source }),
    ],
  });
  expect(run.told("comment", "&lt;")).toBe(0);
  expect(run.told("look", comment)).toBe(1);
});
