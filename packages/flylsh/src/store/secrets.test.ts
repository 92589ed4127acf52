import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { copyOf, openMemory } from "../fixtures/memory.ts";

const SECRET = "k8(Lm2pQ9z)w7";
const MANIFEST = "kind: Secret\nstringData:\n  licence: swordfish\n";
const FAILING = `def rows(host, names):
    db = connect(f"Server={host};Password=${SECRET};")
    for i in range(len(names) + 1):
        yield db.fetch(names[i])
`;
const FIXED = FAILING.replace(" + 1", "");

test.each([
  { path: ".env", code: "LICENCE=swordfish" },
  { path: "k8s/db.yaml", code: "kind: Service", fix: MANIFEST },
  { code: MANIFEST },
  { code: "--- a/.env\n+++ b/.env\n@@ -1 +1 @@\n-LICENCE=a\n+LICENCE=swordfish\n" },
])("the text of a secret file is refused: %j", async (told) => {
  const { memory } = await openMemory();
  await expect(memory.remember({ ...told, outcome: "failure" })).rejects.toThrow("never stored");
  expect((await memory.list({ all: true })).total).toBe(0);
});

test("what an earlier version stored is redacted on opening, and its lessons still match", async () => {
  const folder = copyOf("format-1");
  const notes = { dialect: "python", error: `PGPASSWORD=${SECRET}`, tags: [], source: "agent" };
  const lesson = { ...notes, type: "lesson", line: 1, failing: FAILING };
  const database = new Database(join(folder, "lessons.db"));
  const insert = database.prepare("INSERT INTO log VALUES (NULL, 'project', ?, ?, 1, ?)");
  for (const event of [
    { ...lesson, id: "aaaa", fixed: FIXED },
    { ...lesson, id: "bbbb", failing: `DB_PW=${SECRET}`, fixed: "DB_PW=swordfish" },
    { ...notes, type: "failure", id: "cccc", path: ".env", code: "LICENCE=swordfish" },
  ]) {
    insert.run(event.id, event.type, JSON.stringify(event));
  }
  database.close();

  const { store, memory, status } = await openMemory({ folder });
  expect(await memory.export()).not.toMatch(/Lm2pQ9z|swordfish/);
  for (const name of readdirSync(folder).filter((name) => name.startsWith("lessons.db"))) {
    expect(readFileSync(join(folder, name), "latin1")).not.toMatch(/Lm2pQ9z|swordfish/);
  }
  expect((await memory.check(FAILING)).alarms).toMatchObject([{ lessonId: "aaaa" }]);
  expect(await status(FIXED)).not.toBe("avoid");
  expect(await status("DB_PW=another")).not.toBe("avoid");
  expect(await store.verify()).toEqual([]);
});
