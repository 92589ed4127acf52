import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "@x/testing";
import Database from "better-sqlite3";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { clockAt, clockedEngine } from "../../fixtures/clocked.ts";
import { profiles } from "../index.ts";
import { openEngine, SqliteJournal } from "../node.ts";

const USUAL = "id INTEGER PRIMARY KEY, timestamp TEXT, ereignis TEXT, kontext TEXT, schwere REAL";

/** Someone else's database, with `[timestamp, severity]` rows. */
function foreignLog(columns = USUAL, rows = []) {
  const path = join(scratchFolder(), "synapsen.db");
  const database = new Database(path).exec(
    `CREATE TABLE emotional_log (${columns}); PRAGMA user_version = 7`,
  );
  onTestFinished(() => database.close());
  const add = (...row) =>
    database
      .prepare("INSERT INTO emotional_log (timestamp, ereignis, schwere) VALUES (?, 'old', ?)")
      .run(row);
  database.transaction(() => rows.map((row) => add(...row)))();
  const engineOn = (options) => {
    const opened = clockedEngine({ journal: new SqliteJournal(path), ...options });
    onTestFinished(() => opened.engine.close());
    return opened;
  };
  return {
    path,
    database,
    add,
    engineOn,
    rows: () => database.prepare("SELECT * FROM emotional_log").all(),
  };
}

test("forProfile makes the original's table, with a column for any hormone id", () => {
  const path = join(scratchFolder(), "new.db");
  const spec = { baseline: 5, decay: 1, ceiling: 9 };
  const profile = {
    name: "odd",
    hormones: { "self-doubt": spec, 'a"b': spec, Timestamp: spec },
    events: { e: { "self-doubt": 1, severity: -1 } },
  };
  const journal = SqliteJournal.forProfile(path, profile);
  const database = new Database(path);
  const read = database.prepare("SELECT * FROM emotional_log");
  clockedEngine({ profile, journal, timeZone: "Asia/Tokyo" }).engine.event("e", {
    context: "'); DROP TABLE x",
  });
  expect(read.all()).toEqual([
    {
      id: 1,
      timestamp: "2026-01-05T18:00:00",
      ereignis: "e",
      kontext: "'); DROP TABLE x",
      "self-doubt": 6,
      'a"b': 5,
      schwere: -1,
    },
  ]);
  database.close();
  journal.close();
});

test("an existing table keeps its columns, and what does not fit is reported and kept", () => {
  const { database, engineOn, rows } = foreignLog(
    "timestamp TEXT, ereignis TEXT, Cortisol REAL, user TEXT NOT NULL, tag TEXT NOT NULL DEFAULT 't'",
  );
  const { engine } = engineOn();
  engine.event("task_failure", { context: "build red" });
  expect(rows()).toEqual([
    {
      timestamp: "2026-01-05T09:00:00",
      ereignis: "task_failure",
      Cortisol: 32,
      user: "",
      tag: "t",
    },
  ]);
  expect(engine.history()).toMatchObject({
    recent: [{ context: "build red", severity: -2 }],
    notes: [
      expect.stringContaining("no column for kontext, schwere, oxytocin"),
      expect.stringContaining("requires user"),
    ],
  });
  expect([
    database.pragma("user_version", { simple: true }),
    database.pragma("journal_mode", { simple: true }),
  ]).toEqual([7, "delete"]);
});

test.each([
  [`${USUAL} CHECK (schwere > 0)`, "refused the row (CHECK constraint failed"],
  ["id INTEGER PRIMARY KEY, what TEXT", "has no column timestamp"],
])("a table of (%s) that cannot take a row is an error, and nothing moves", (columns, message) => {
  const { engine } = foreignLog(columns).engineOn();
  const revision = engine.revision();
  expect(() => engine.event("task_failure")).toThrow(message);
  expect(engine.revision()).toBe(revision);
});

test("the two halves of a repeated hour are told apart, in old rows and in new ones", () => {
  const old = ["02:40", "02:10", "02:40"].map((time) => [`2025-10-26T${time}:00`, 1]);
  const { engine, wait } = foreignLog(USUAL, old).engineOn({
    timeZone: "Europe/Berlin",
    start: "2026-10-25T00:30:00Z",
  });
  engine.event("praise");
  wait(1);
  engine.event("praise");
  expect(
    engine.history({ days: 400 }).recent.map(({ at }) => new Date(at).toISOString().slice(0, 16)),
  ).toEqual([
    "2025-10-26T00:40",
    "2025-10-26T01:10",
    "2025-10-26T01:40",
    "2026-10-25T00:30",
    "2026-10-25T01:30",
  ]);
});

test("mood is the same from any time zone", () => {
  const { engineOn } = foreignLog();
  const { engine, wait, clock } = engineOn({ timeZone: "Asia/Tokyo" });
  for (let failure = 0; failure < 5; failure++) {
    engine.event("task_failure");
    wait(0.5);
  }
  wait(1);
  const elsewhere = ["UTC", "America/Los_Angeles"].map(
    (timeZone) => engineOn({ timeZone, clock }).engine,
  );
  expect([engine, ...elsewhere].map((reader) => reader.snapshot().bias)).toEqual(
    Array(3).fill(expect.closeTo(8, 9)),
  );
});

test("times are read with or without an offset; mood skips bad and future ones, and missing severities", () => {
  const good = [
    "2026-01-05T07:00:00Z",
    "2026-01-05T08:10:00+01:00",
    "2026-01-05 07:20:00",
    "2026-01-05T07:30:00.123456",
    "2026-01-05T07:40",
  ];
  const skipped = [
    ["yesterday", 9],
    [null, 9],
    ["2027-01-01T00:00:00", 9],
    ["2026-01-05T07:00:00", null],
    ["2026-01-05T07:00:00", "bad"],
  ];
  const { engine } = foreignLog(USUAL, [...good.map((time) => [time, -1]), ...skipped]).engineOn();
  expect(engine.snapshot().bias).toBeCloseTo(4, 9);
  expect(engine.history()).toMatchObject({
    count: 7,
    notes: expect.arrayContaining([expect.stringContaining("not an ISO time")]),
  });
});

test.each([0, 1])(
  "rows that another program adds, edits or deletes are noticed (our writes: %i)",
  (writes) => {
    const { database, add, engineOn } = foreignLog(
      USUAL,
      Array(6).fill(["2026-01-05T07:00:00", -1]),
    );
    const { engine } = engineOn();
    if (writes) engine.rest();
    const seen = () => [engine.history().count, engineOn().engine.snapshot().bias];
    expect(seen()).toEqual([6, 4]);
    add("2026-01-05T07:00:00", -8);
    expect(seen()).toEqual([7, 8]);
    database.exec("UPDATE emotional_log SET schwere = 1");
    expect(seen()).toEqual([7, -4]);
    database.exec("DELETE FROM emotional_log WHERE id > 4");
    expect(seen()).toEqual([4, 0]);
  },
);

const readAll = (engine) =>
  ["snapshot", "explain", "history", "timeline"].map((read) => engine[read]());

test("reading leaves a journal byte for byte, and answers as its stored index will", () => {
  const { path, add, engineOn } = foreignLog(USUAL, Array(6).fill(["2026-01-05T07:00:00", -1]));
  const files = () => [readdirSync(dirname(path)), readFileSync(path).toString("hex")];
  const reader = () => engineOn({ journal: SqliteJournal.forProfile(path, profiles.kira) }).engine;
  const untouched = files();
  const early = reader();
  expect(readAll(early)[0].bias).toBe(4);
  expect(files()).toEqual(untouched);

  early.event("praise");
  early.event("praise");
  add("2026-01-05T08:00:00", -8);
  const behind = files();
  const answers = readAll(reader());
  expect(answers[2]).toMatchObject({ count: 8, occurrences: 9 });
  expect(files()).toEqual(behind);
  early.apply();
  expect(files()).not.toEqual(behind);
  expect(readAll(reader())).toEqual(answers);
});

test("a journal that is given as the state is changed only by a write", () => {
  const { path, database, rows } = foreignLog(USUAL, [["2026-01-05T07:00:00", -1]]);
  const engine = openEngine({ ...clockAt(), state: path });
  onTestFinished(() => engine.close());
  expect(() => engine.event("praise")).toThrow("give it as the journal");
  database.pragma("user_version = 0");
  const untouched = readFileSync(path, "hex");
  expect(readAll(engine)[2].count).toBe(1);
  expect(readFileSync(path, "hex")).toBe(untouched);
  const { hormones } = engine.event("praise");
  engine.close();
  expect([rows().length, engine.snapshot().hormones]).toEqual([2, hormones]);
});

test("it agrees with the journal in memory on any history", () => {
  const step = fc.tuple(
    fc.constantFrom(0, 0.1, 0.25, 1, 7, 100),
    fc.constantFrom("praise", "criticism", "tedium"),
  );
  fc.assert(
    fc.property(
      fc.array(step, { maxLength: 40, size: "max" }),
      fc.nat(2000),
      (steps, quarterHours) => {
        const journal = new SqliteJournal(":memory:");
        const [stored, inMemory] = [{ journal }, {}].map((options) => {
          const { engine, wait } = clockedEngine({ profile: profiles.kira, ...options });
          for (const [hours, name] of steps) {
            wait(hours);
            engine.event(name);
          }
          const days = quarterHours / 96;
          return [
            engine.history({ days }),
            engine.snapshot(),
            engine.timeline({ days, points: 5 }),
          ];
        });
        journal.close();
        expect(stored).toEqual(inMemory);
      },
    ),
    { numRuns: 50 },
  );
});
