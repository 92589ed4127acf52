// The fixture is a store and an export as format 1 wrote them. Every later version must open both,
// so never regenerate it: add another beside it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { copyOf, openMemory } from "../fixtures/memory.ts";
import { amongOthers, BUGS, CART, PAGES, unrelated } from "../fixtures/samples.ts";
import { contentId } from "../hash.ts";
import { INDEX_VERSION } from "./schema.ts";

const twin = CART.failing.replace("return total", "return round(total)");
const WARNS = [amongOthers(CART.renamed), PAGES.renamed, BUGS[2]!.renamed, unrelated(1)];
const SILENT = [amongOthers(CART.fixed) + twin, PAGES.fixed, BUGS[3]!.failing];

async function expectVerdicts(status: (code: string) => Promise<string>): Promise<void> {
  for (const code of WARNS) expect(await status(code)).toBe("avoid");
  for (const code of SILENT) expect(await status(code)).not.toBe("avoid");
}

test("a store of format 1 opens whole, and takes new lessons", async () => {
  const folder = copyOf("format-1");
  const { store, memory, status, teach } = await openMemory({ folder });
  expect((await memory.list({ all: true })).entries).toMatchObject(
    JSON.parse(readFileSync(join(folder, "entries.json"), "utf8")),
  );
  await expectVerdicts(status);
  expect(await status(BUGS[11]!.renamed)).toBe("avoid");
  await teach(BUGS[4]!);
  expect(await store.verify()).toEqual([]);
});

test("an export of format 1 imports whole, under the same ids", async () => {
  const folder = copyOf("format-1");
  const lines = readFileSync(join(folder, "export.jsonl"), "utf8");
  const { memory, status } = await openMemory();
  expect(await memory.import(lines)).toEqual({ added: 5, known: 0 });
  await expectVerdicts(status);
  expect(await (await openMemory({ folder })).memory.import(lines)).toEqual({ added: 0, known: 5 });
});

test("the index of a log changes only together with INDEX_VERSION", async () => {
  const { folder } = await openMemory({ folder: copyOf("format-1") });
  const database = new Database(join(folder, "lessons.db"));
  const derived = ["records LEFT JOIN patterns USING (ref)", "fix_keys"].map((tables) =>
    database.prepare(`SELECT * FROM ${tables} ORDER BY 1, 2, 3`).all(),
  );
  database.close();
  // If the digest changes, raise the version, or else stores keep an index that no longer fits.
  expect([INDEX_VERSION, contentId(JSON.stringify(derived))]).toMatchInlineSnapshot(`
    [
      16,
      "c2e8c333b8ad",
    ]
  `);
});
