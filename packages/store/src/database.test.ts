import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "@x/testing";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "./database.ts";

const FIRST = "CREATE TABLE notes (text TEXT)";
const SECOND = "ALTER TABLE notes ADD COLUMN author TEXT";

const newPath = () => join(scratchFolder(), "data", "store.db");
const add = (db, text) => db.write(() => db.sql("INSERT INTO notes (text) VALUES (?)").run(text));
const notes = (db) => db.read(() => db.sql("SELECT text FROM notes").pluck().all());
const failure = (code) => expect.objectContaining({ code });

function open(path, migrations = [FIRST]) {
  const db = openDatabase({ path, migrations });
  onTestFinished(() => db.close());
  return db;
}

test("a new store is private, and durable", () => {
  const db = open(newPath());
  add(db, "a");
  expect(statSync(dirname(db.path)).mode & 0o777).toBe(0o700);
  for (const end of ["", "-wal", "-shm"]) expect(statSync(db.path + end).mode & 0o777).toBe(0o600);
  expect(db.raw.pragma("journal_mode", { simple: true })).toBe("wal");
  expect(db.raw.pragma("synchronous", { simple: true })).toBeGreaterThanOrEqual(2);
});

test("migrates forward with its data, and refuses a newer format", () => {
  const path = newPath();
  add(open(path), "a");
  expect(notes(open(path, [FIRST, SECOND]))).toEqual(["a"]);
  expect(() => open(path)).toThrow(failure("store_newer"));
});

test.each([0, 50, 5000])("a file cut to %i bytes is reported and kept", (size) => {
  const db = open(newPath());
  add(db, "a".repeat(20_000));
  db.close();
  truncateSync(db.path, size);
  const damaged = readFileSync(db.path);
  expect(() => add(open(db.path), "b")).toThrow(failure("store_damaged"));
  expect(readFileSync(db.path)).toEqual(damaged);
});

test("a log left without its database is not replayed into a new one", () => {
  const path = join(scratchFolder(), "store.db");
  writeFileSync(`${path}-wal`, "pages");
  expect(() => open(path)).toThrow("-wal file is there");
});

test("a full disk is an error, and keeps what was saved", () => {
  const db = open(newPath());
  add(db, "a");
  db.raw.pragma("max_page_count=3");
  expect(() => add(db, "b".repeat(100_000))).toThrow(failure("disk_full"));
  expect(notes(db)).toEqual(["a"]);
});

test("another connection's commit changes the version", () => {
  const db = open(newPath());
  const before = db.version();
  add(open(db.path), "a");
  expect(db.version()).not.toBe(before);
});

test("purged text is in no file, and a backup is whole", () => {
  const db = open(newPath());
  add(db, "forget me");
  const backup = join(scratchFolder(), "backup.db");
  db.backup(backup);
  db.write(() => db.sql("DELETE FROM notes").run());
  db.purge();
  for (const name of readdirSync(dirname(db.path))) {
    expect(readFileSync(join(dirname(db.path), name)).includes("forget me")).toBe(false);
  }
  expect(notes(open(backup))).toEqual(["forget me"]);
  expect(db.check()).toEqual([]);
});
