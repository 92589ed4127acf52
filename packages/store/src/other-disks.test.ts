// A test cannot mount such disks, so `node:fs` answers as it does on them. SQLite is real.
import { copyFileSync, linkSync, readdirSync, statfsSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "@x/testing";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "./database.ts";

vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  return { ...fs, linkSync: vi.fn(fs.linkSync), statfsSync: vi.fn(fs.statfsSync) };
});
afterEach(() => vi.resetAllMocks());

const onLinux = test.runIf(process.platform === "linux");
const mountNfs = () => vi.mocked(statfsSync).mockReturnValue({ type: 0x6969n } as never);
const add = (db, text) => db.write(() => db.sql("INSERT INTO notes VALUES (?)").run(text));
const notes = (db) => db.read(() => db.sql("SELECT text FROM notes").pluck().all());
const journalOf = (db) => db.raw.pragma("journal_mode", { simple: true });

function open(path = join(scratchFolder(), "store.db")) {
  const db = openDatabase({ path, migrations: ["CREATE TABLE notes (text TEXT)"] });
  onTestFinished(() => db.close());
  return db;
}

function refuseLinks(meanwhile = (_path) => {}) {
  vi.mocked(linkSync).mockImplementation((_draft, path) => {
    meanwhile(path);
    throw Object.assign(new Error("operation not permitted"), { code: "EPERM" });
  });
}

test("a store is made where there are no hard links", () => {
  refuseLinks();
  const db = open();
  add(db, "a");
  db.close();
  expect(readdirSync(dirname(db.path))).toEqual(["store.db"]);
  expect(notes(open(db.path))).toEqual(["a"]);
});

test("it does not replace one that another process made first", () => {
  const theirs = open();
  add(theirs, "theirs");
  theirs.close();
  refuseLinks((path) => copyFileSync(theirs.path, path));
  expect(notes(open())).toEqual(["theirs"]);
});

onLinux("in a network folder a store is shared without WAL", () => {
  mountNfs();
  const db = open();
  const before = db.version();
  add(open(db.path), "a");
  expect(db.version()).not.toBe(before);
  expect(notes(db)).toEqual(["a"]);
  db.purge();
  expect(readdirSync(dirname(db.path))).toEqual(["store.db"]);
});

onLinux("a WAL store that is found there is converted, once nothing else has it open", () => {
  const old = open();
  add(old, "a");
  mountNfs();
  expect(() => open(old.path)).toThrow("is in a network folder");
  old.close();
  const db = open(old.path);
  expect([journalOf(db), notes(db)]).toEqual(["delete", ["a"]]);
});
