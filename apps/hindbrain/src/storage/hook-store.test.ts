import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@x/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { HookStore } from "./hook-store.ts";

const WRITTEN_AT = Date.UTC(2027, 0, 2);
const DAY_MS = 24 * 60 * 60 * 1000;
const track = { agent: "codex:1", root: "/shop", command: "npm test" };

function openSampleAt(now) {
  const folder = scratchFolder();
  copyFileSync(join(import.meta.dirname, "fixtures/format-1.db"), join(folder, "hooks.db"));
  vi.stubEnv("HINDBRAIN_DIR", folder);
  vi.spyOn(Date, "now").mockReturnValue(now);
  const store = new HookStore();
  onTestFinished(() => {
    store.close();
    vi.restoreAllMocks();
  });
  return store;
}

test("a store of format 1 opens whole", () => {
  const store = openSampleAt(WRITTEN_AT);
  expect(store.check()).toEqual([]);
  expect(store.isFirst("call-1")).toBe(false);
  expect(store.editedByOthers("/shop", "1", 0)).toEqual(new Set(["tax.js"]));
  expect(store.activity("/shop/.git")).toEqual([
    { at: WRITTEN_AT, kind: "lesson", subject: "cart.js", lessonId: "16c16a8d9661" },
  ]);
  const snapshot = { head: null, dirty: [["cart.js", { id: "a", text: "i <= n" }]] };
  expect(store.takeFailures(track)).toEqual([
    { at: WRITTEN_AT, error: "adds up a cart", fingerprint: "f1", snapshot },
  ]);
});

test("after a day, only the activity is left", () => {
  const store = openSampleAt(WRITTEN_AT + DAY_MS + 1);
  expect(store.isFirst("call-1")).toBe(true);
  expect(store.takeFailures(track)).toEqual([]);
  expect(store.activity("/shop/.git")).toHaveLength(1);
});
