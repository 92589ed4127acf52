// Every later version must pass this test. Never regenerate its files: add new ones beside them.
import { cpSync, readFileSync } from "node:fs";
import { scratchFolder } from "@x/testing";
import { expect, test } from "vitest";
import { scratchStore } from "../fixtures/helpers.ts";
import { replay } from "../index.ts";

const fixture = (name) => new URL(`../fixtures/${name}`, import.meta.url);

test("a store of format 1 opens whole, and can be worked on", async () => {
  const { maps, diffs } = JSON.parse(readFileSync(fixture("store-format-1.json"), "utf8"));
  const folder = scratchFolder();
  cpSync(fixture("store-format-1"), folder, { recursive: true });
  const store = scratchStore(folder);

  expect((await store.list()).total).toBe(maps.length);
  for (const map of maps) {
    expect(await store.get(map.id)).toEqual(map);
    expect(replay(await store.entries(map.id))).toEqual(map);
  }
  const [{ id, activityLog }] = maps;
  expect(await store.diffs(id)).toEqual(diffs);
  expect((await store.takeUnread(id)).messages).toEqual([activityLog[0]]);

  const { nodeId } = activityLog.find((line) => line.removed);
  await store.edit(id, { op: "restoreNode", nodeId });
  expect((await store.get(id)).links.map((link) => link.label)).toEqual(["shapes", "feeds"]);
  expect(await store.check()).toEqual([]);
});
