import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  check,
  equilibrium,
  formatCsv,
  formatSvg,
  HomeostasisEngine,
  impulseResponse,
  LoopDetector,
  PromptRenderer,
  profiles,
  simulate,
} from "@x/homeostasis";
import { CodingState, openEngine, type Place } from "@x/homeostasis/node";
import { startServer } from "@x/server-kit/client";
import { openDatabase } from "@x/store";
import { readTestRun } from "@x/test-runs";
import { echoFloorMs } from "../lib/echo.ts";
import { cpuPerRunMs, residentMb, time, timeProcess } from "../lib/measure.ts";
import { figure, report, section } from "../lib/report.ts";
import { cli, scratch } from "../lib/setup.ts";

const CLI = cli("synapsen-mcp");
const DAY_MS = 86_400_000;
/** The size of the journal on the original's page. */
const USUAL_ROWS = 36_649;
const { kira } = profiles;
const EVENTS = Object.keys(kira.events) as (keyof typeof kira.events)[];
const eventOf = (run: number) => EVENTS[run % EVENTS.length]!;

const recording = new URL("../../packages/test-runs/src/fixtures/vitest.json", import.meta.url);
const failedRun: string = JSON.parse(readFileSync(recording, "utf8")).fail.output;
const outputOf = (lines: number): string =>
  " ✓ cart > another test passes 1ms\n".repeat(lines) + failedRun;
const OUTPUT_LINES = { small: 0, usual: 500, "ten times": 5000 };

/** A store whose journal has `rows` rows, all from the last week. */
function storeWith(rows: number): string {
  const state = join(scratch(), "state.db");
  const start = Date.now() - 6.9 * DAY_MS;
  const writes = Math.min(rows, 2000);
  let now = start;
  const engine = openEngine({ state, clock: () => now });
  for (let write = 0, row = 0; write < writes; write++) {
    now = start + (6.9 * DAY_MS * write) / writes;
    // Each has a kind of its own, since repeats of one kind would share a row.
    const notes = [];
    for (; row < (rows * (write + 1)) / writes; row++) {
      notes.push({ op: "note", name: `kind ${row}`, severity: (row % 7) - 3 } as const);
    }
    engine.apply(...notes);
  }
  engine.close();
  return state;
}

function openAndRead(place: Place): void {
  const opened = openEngine(place);
  opened.snapshot();
  opened.close();
}

section("Simulation and profiles");
for (const days of [14, 365, 3650]) {
  const run = () => simulate(kira, { days }).series("cortisol");
  report(`simulate, work week, ${days} days`, await time(days > 365 ? 5 : 30, run));
}
report(
  "simulate, 365 days, in a named zone",
  await time(20, () => simulate(kira, { days: 365, timeZone: "Europe/Berlin" })),
);
const year = simulate(kira, { days: 365 });
report("samples of 365 days", await time(10, () => year.samples()));
report("CSV of 365 days", await time(10, () => formatCsv(year)));
report("SVG of 365 days", await time(10, () => formatSvg(year)));
report("check", await time(200, () => check(kira)));
report("equilibrium", await time(200, () => equilibrium(kira)));
report("impulseResponse", await time(50, () => impulseResponse(kira, "cortisol")));

section("Engine in memory");
let now = Date.now();
const engine = new HomeostasisEngine({ clock: () => now });
const minuteLater = (run: number) => {
  now += 60_000;
  engine.event(eventOf(run));
};
report("event", await time(10_000, minuteLater));
report("snapshot", await time(10_000, () => engine.snapshot()));
report("prompt", await time(2000, () => new PromptRenderer().render(engine.snapshot())));
report("why", await time(1000, () => engine.why()));
report("timeline of 7 days", await time(30, () => engine.timeline()));
report("forecast of 24 hours", await time(100, () => engine.forecast()));
for (const read of ["snapshot", "why"] as const) {
  const afterIdleYear = () => {
    const idle = new HomeostasisEngine({ clock: () => now });
    idle.event("praise");
    now += 365 * DAY_MS;
    idle[read]();
    now -= 365 * DAY_MS;
  };
  report(`${read} after an idle year`, await time(30, afterIdleYear));
}
const detector = new LoopDetector();
const testRun = readTestRun({ command: "npm test", output: failedRun, exitCode: 1 });
report("LoopDetector.observe", await time(5000, () => detector.observe(testRun)));

section("Stored state");
const stores = [100, USUAL_ROWS, 10 * USUAL_ROWS].map((rows) => ({ rows, state: storeWith(rows) }));
for (const { rows, state } of stores) {
  report(`open and read, ${rows} rows`, await time(100, () => openAndRead({ state })));
  const stored = openEngine({ state });
  report(`history, ${rows} rows`, await time(300, () => stored.history()));
  report(`timeline, ${rows} rows`, await time(20, () => stored.timeline()));
  report(`event, ${rows} rows`, await time(500, (run) => stored.event(eventOf(run))));
  stored.close();
}
// What synapsen 0.1.0 leaves: its table, without the index that our first write adds.
const imported = { state: join(scratch(), "state.json"), journal: join(scratch(), "journal.db") };
const journal = openDatabase({ path: imported.journal, migrations: [] });
journal.sql("ATTACH ? AS usual").run(stores[1]!.state);
journal.raw.exec("CREATE TABLE emotional_log AS SELECT * FROM usual.emotional_log");
journal.close();
report(`open and read, ${USUAL_ROWS} imported rows`, await time(5, () => openAndRead(imported)));
const inJson = openEngine({ state: join(scratch(), "state.json") });
report("event, JSON file and journal", await time(300, (run) => inJson.event(eventOf(run))));
inJson.close();
// An empty journal in JSON is what a library without SQLite begins with.
const bare = join(scratch(), "state.json");
writeFileSync(
  bare.replace(/json$/, "journal.json"),
  '{"entries":[],"checkpoints":[],"profiles":[]}',
);
const withoutSqlite = openEngine({ state: bare, clock: () => now });
for (const rows of [500, 5000]) {
  const notes = Array.from(
    { length: rows },
    (_, row) => ({ op: "note", name: `${rows} ${row}` }) as const,
  );
  withoutSqlite.apply(...notes);
  report(
    `event, JSON journal of ${rows} rows`,
    await time(50, (run) => withoutSqlite.event(eventOf(run))),
  );
}
const edited = openEngine({ state: stores[1]!.state, profile: { ...kira, recovery: {} } });
report("timeline after an edit of the profile", await time(20, () => edited.timeline()));
edited.close();
const coding = new CodingState({ folder: scratch() });
report("CodingState.observe", await time(500, () => coding.observe(testRun)));
coding.close();

section("Tools over stdio");
const floor = await echoFloorMs();
for (const { rows, state } of stores) {
  const server = await startServer(CLI, { args: ["--state", state], cwd: scratch() });
  const calls: Record<string, (run: number) => Record<string, unknown>> = {
    state_event: (run) => ({ event: eventOf(run), context: `step ${run}` }),
    state_inject: (run) => ({ hormone: "cortisol", amount: run % 2 ? 5 : -5 }),
    state_settle: () => ({}),
    state_read: () => ({}),
    state_prompt: () => ({}),
    state_why: () => ({}),
    state_history: () => ({}),
  };
  for (const [tool, args] of Object.entries(calls)) {
    report(`${tool}, ${rows} rows`, await time(500, (run) => server.text(tool, args(run))), floor);
  }
  const event = (run: number) => server.text("state_event", calls.state_event!(run));
  figure(`state_event, server CPU, ${rows} rows`, await cpuPerRunMs(server.pid, 2000, event), "ms");
  if (rows === USUAL_ROWS) {
    for (const [size, lines] of Object.entries(OUTPUT_LINES)) {
      const args = { command: "npm test", output: outputOf(lines), exit_code: 1 };
      report(
        `state_observe, ${size} output`,
        await time(100, () => server.text("state_observe", args)),
        floor,
      );
    }
    figure(
      "tools/list",
      Math.ceil(JSON.stringify(await server.client.listTools()).length / 4),
      "tokens",
    );
    figure("state_prompt", Math.ceil((await server.text("state_prompt")).length / 4), "tokens");
    figure("memory after all of these", residentMb(server.pid), "MB");
  }
  await server.close();
}

section("Commands");
const command = (label: string, args: string[], input?: string): void =>
  report(label, timeProcess(7, [CLI, ...args], { input, cwd: scratch() }));
for (const name of ["profiles", "events", "doctor"]) command(name, [name]);
for (const days of ["14", "365", "3650"])
  command(`simulate --days ${days}`, ["simulate", "--days", days]);
command("simulate --days 365 --json", ["simulate", "--days", "365", "--json"]);
const scenario = join(scratch(), "scenario.json");
const actions = Array.from({ length: 10_000 }, (_, at) => ({
  at: at * 600,
  op: "event",
  name: eventOf(at),
}));
writeFileSync(scenario, JSON.stringify({ actions }));
command("simulate --scenario, 10,000 actions", ["simulate", "--scenario", scenario]);
for (const { rows, state } of stores.slice(1)) {
  for (const args of [["show"], ["why"], ["history"], ["event", "praise"]]) {
    command(`${args[0]}, ${rows} rows`, [...args, "--state", state]);
  }
}
for (const args of [
  ["inject", "cortisol", "5"],
  ["settle"],
  ["contact"],
  ["strain"],
  ["rest"],
  ["suspend"],
  ["resume"],
]) {
  command(args[0]!, args);
}
const idleState = join(scratch(), "idle.db");
const idle = openEngine({ state: idleState, clock: () => Date.now() - 365 * DAY_MS });
idle.event("praise");
idle.close();
command("show after an idle year", ["show", "--state", idleState]);
for (const [size, lines] of Object.entries(OUTPUT_LINES)) {
  command(
    `observe, ${size} output`,
    ["observe", "--command", "npm test", "--exit-code", "1"],
    outputOf(lines),
  );
}
