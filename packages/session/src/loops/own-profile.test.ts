import { utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { profiles } from "@x/homeostasis";
import { loadCodingProfile, openEngine } from "@x/homeostasis/node";
import { scratchFolder } from "@x/testing";
import { findProject } from "@x/workspace/project";
import { expect, onTestFinished, test } from "vitest";
import { shop } from "../fixtures/agent.ts";

test("runs move the user's own profile, and an edit of it reaches a running process", async () => {
  const codingProfile = join(scratchFolder(), "mine.json");
  const save = (strain, savedAt) => {
    const events = { ...profiles.coding.events, tests_failed: { strain, severity: -1 } };
    writeFileSync(codingProfile, JSON.stringify({ ...profiles.coding, name: "mine", events }));
    utimesSync(codingProfile, savedAt, savedAt);
  };
  const { agent, root, stateFolder } = shop({ settings: () => ({ codingProfile }) });
  save(50, 1);
  await agent().fail();
  save(20, 2);
  await agent().fail("Error: another", "npx vitest run other.test.js");

  const profile = loadCodingProfile(codingProfile);
  const engine = openEngine({ profile, project: findProject(root), folder: stateFolder });
  onTestFinished(() => engine.close());
  const { causes } = engine.explain().levels.find(({ hormone }) => hormone === "strain");
  const added = causes.reduce(
    (sum, { cause, amount }) => sum + (cause === "event" ? amount : 0),
    0,
  );
  expect(added).toBeCloseTo(70, -1);
});
