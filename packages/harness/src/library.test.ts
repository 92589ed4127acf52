import { describe, expect, test, vi } from "vitest";
import { KILN_ID, kiln } from "../fixtures/kiln.ts";
import { ask, OperationLibrary } from "./index.ts";

const bundled = new OperationLibrary();
const first = async (library, search) => (await library.search({ mode: "code", ...search }))[0];

describe("search", () => {
  test("gives five operations of the mode, best first", async () => {
    const query = "Is adding a NOT NULL column to a big table safe under concurrent writes?";
    const matches = await bundled.search({ mode: "code", query });
    expect(matches[0]).toMatchObject({ operation: { id: "code/expand-contract" }, weak: false });
    expect(matches.map(({ operation }) => operation.mode)).toEqual(Array(5).fill("code"));
    expect(matches).toEqual(matches.toSorted((a, b) => b.score - a.score));
  });

  test("looks in every mode when none is named", async () => {
    const found = await first(bundled, {
      mode: undefined,
      query: "rename a column with no downtime",
    });
    expect(found.operation.id).toBe("code/expand-contract");
  });

  test("lets the kind settle a vague query", async () => {
    const query = "Something is off with the orders service";
    expect((await first(bundled, { query, kind: "flaky test" })).operation.id).toBe(
      "code/flaky-test",
    );
    expect((await first(bundled, { query, kind: "memory leak" })).operation.id).toBe(
      "code/memory-leak",
    );
  });

  test.each(["Bake sourdough bread with rye flour", "???", "今天天气很好"])(
    "calls %j a weak match",
    async (query) => {
      expect((await first(bundled, { query })).weak).toBe(true);
    },
  );

  test.each([
    [{ query: "  " }, "invalid_query"],
    [{ query: "a".repeat(10_001) }, "invalid_query"],
    [{ query: "a", kind: "a".repeat(201) }, "invalid_kind"],
    [{ query: "a", mode: "poetry" }, "invalid_mode"],
  ])("refuses bad search %#", async (search, code) => {
    await expect(first(bundled, search)).rejects.toMatchObject({ code });
  });
});

describe("a weak match", () => {
  const query =
    "Judge whether it is safe to add a NOT NULL column to a table of 50 million rows under concurrent writes, with a trigger that backfills the default.";

  test.each(["reasoning", "adaptive-reasoning"])(
    "in %s gives way to a good one of another mode",
    async (mode) => {
      expect((await first(bundled, { mode: "reasoning", query })).weak).toBe(true);
      const answer = await ask(bundled, { mode, query });
      expect(answer).toMatchObject({ operation: { id: "code/expand-contract" }, weak: false });
      expect(answer.injection).toMatch(/^\[PROCEDURE\]\nStep 1:.*\[FALSIFICATION TEST\]/s);
    },
  );

  test("stays, and says so, when no mode has a good one", async () => {
    const answer = await ask(bundled, { mode: "memory", query: "Bake sourdough bread" });
    expect(answer).toMatchObject({ operation: { mode: "memory" }, weak: true });
  });
});

describe("by id", () => {
  test("a bare name, or the id of another mode, will do", async () => {
    expect((await bundled.get("expand-contract")).id).toBe("code/expand-contract");
    const answer = await ask(bundled, { mode: "memory", id: "code/expand-contract" });
    expect(answer).toMatchObject({
      operation: { id: "code/expand-contract" },
      weak: false,
      runnersUp: [],
    });
  });

  test("a mistyped id gets the nearest ones", async () => {
    await expect(bundled.get("code/expand-contrat")).rejects.toThrow(
      "ids are code/expand-contract,",
    );
  });
});

describe("a caller's own operations", () => {
  test("are found beside the bundled ones, by this library alone", async () => {
    const library = new OperationLibrary({ operations: [kiln] });
    expect((await first(library, { query: "reflash the kiln" })).operation).toBe(kiln);
    expect((await first(library, { query: "a flaky test" })).operation.id).toBe("code/flaky-test");
    await expect(bundled.get(KILN_ID)).rejects.toMatchObject({ code: "unknown_operation" });
  });

  test("replace a bundled one that has the same id", async () => {
    const library = new OperationLibrary({ operations: [{ ...kiln, id: "code/flaky-test" }] });
    expect((await library.get("flaky-test")).title).toBe(kiln.title);
    expect(await library.list()).toHaveLength((await bundled.list()).length);
  });

  test("are refused past the limit", async () => {
    const operations = Array.from({ length: 4097 }, (_, at) => ({ ...kiln, id: `code/${at}` }));
    await expect(first(new OperationLibrary({ operations }), { query: "a" })).rejects.toThrow(
      "limit is 4096",
    );
  });
});

test("an embedder finds what shares no wording, and may fail once", async () => {
  const embed = vi.fn(async (texts) =>
    texts.map((text) => (/kiln|窯/.test(text) ? [1, 0] : [0, 1])),
  );
  embed.mockRejectedValueOnce(new Error("Still loading"));
  const library = new OperationLibrary({ operations: [kiln], embed });
  await expect(first(library, { query: "窯" })).rejects.toThrow("Still loading");
  expect((await first(library, { query: "窯" })).operation).toBe(kiln);
});
